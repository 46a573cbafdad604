"""A fight as YAML that a GM can read and go on editing."""

import re
import sys

import msgspec
import yaml

from combat.fightfile.record import Record

_LONGEST_INLINE = 90
# What YAML takes for a line break, or what a block of lines would not keep.
_NEEDS_ESCAPES = re.compile("[\x85\u2028\u2029\r\ufeff]")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def text(self, text: str) -> yaml.Node:
        style = '"' if _NEEDS_ESCAPES.search(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def items(self, items: list[object] | tuple[object, ...]) -> yaml.Node:
        words = all(isinstance(item, str) and "\n" not in item for item in items)
        inline = all(isinstance(item, int) for item in items) or (words and len(str(items)) < _LONGEST_INLINE)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=inline)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)
_Dumper.add_representer(tuple, _Dumper.items)


def write(record: Record) -> str:
    """The record is written as it is, so one of a fight still going on must hold no seed."""
    own = msgspec.to_builtins(record)
    head = own.pop("head")
    return dumped({"system": record.system} | {key: head[key] for key in head if key not in own} | own)


def dumped(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)
