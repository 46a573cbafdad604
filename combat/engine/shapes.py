"""Plain data into typed structs, forgiving how people write values and naming the place of a fault.

Only the type can tell that `7` is a name here and `yes` a flag there, so that is decided here and not
by whatever parsed the text.
"""

import re
import unicodedata
from enum import auto
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as shapes

from combat.engine.refusals import Cause, Malformed, Refused

T = TypeVar("T")

LONGEST_QUOTE = 60

_FLAGS = dict.fromkeys(("true", "yes", "on", "да", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "нет", "0"), False
)
_WHOLE = re.compile(r"([+-]?\d{1,18})(?:\.0+)?")
_FRACTION = re.compile(r"[+-]?\d{0,18}[.,]?\d{1,18}")
_SEQUENCES = (shapes.CollectionType, shapes.TupleType)
_MAPPINGS = (shapes.StructType, shapes.DictType)


class ShapeCause(Cause):
    UNKNOWN_KEY = auto()
    MISSING_KEY = auto()
    REPEATED_KEY = auto()
    NO_VALUE = auto()
    NOT_TEXT = auto()
    NOT_WHOLE = auto()
    NOT_NUMBER = auto()
    NOT_FLAG = auto()
    NOT_LIST = auto()
    NOT_MAPPING = auto()
    NOT_CHOICE = auto()
    OUT_OF_RANGE = auto()
    TOO_SMALL = auto()
    TOO_LARGE = auto()
    TEXT_TOO_SHORT = auto()
    TEXT_TOO_LONG = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    UNFIT = auto()


def convert(data: object, kind: type[T]) -> T:
    """Give structs `forbid_unknown_fields=True`, or a misspelt key is dropped without a word."""
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError:
        fitted = _fit(data, _shape(kind))  # type: ignore[arg-type]
    try:
        return msgspec.convert(fitted, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise Malformed(ShapeCause.UNFIT, detail=str(error)) from None


def shortened(value: object) -> str:
    """Someone's value, short enough to quote."""
    text = "[…]" if isinstance(value, list | tuple) else "{…}" if isinstance(value, dict) else str(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def plain_key(key: object) -> str:
    """`Max HP` is `max_hp`."""
    return re.sub(r"[\s-]+", "_", _word(key))


_shape = cache(shapes.type_info)


def _word(value: object) -> str:
    return unicodedata.normalize("NFKC", str(value)).strip().casefold().replace("−", "-")


def _fit(value: Any, shape: shapes.Type) -> Any:
    match shape:
        case shapes.Metadata():
            return _fit(value, shape.type)
        case shapes.AnyType():
            return value
        case shapes.UnionType():
            return _one_of(value, shape)
        case shapes.StructType():
            return value if isinstance(value, shape.cls) else _struct(_mapping(value), shape)
        case shapes.DictType():
            return _dict(_mapping(value), shape)
        case shapes.CollectionType():
            items = _list(value)
            _check_length(items, shape.min_length, shape.max_length)
            return [_fit_at(index, item, shape.item_type) for index, item in enumerate(items)]
        case shapes.TupleType():
            items = _list(value)
            _check_length(items, len(shape.item_types), len(shape.item_types))
            return [_fit_at(index, item, shape.item_types[index]) for index, item in enumerate(items)]
    if value is None and not isinstance(shape, shapes.NoneType):
        raise Malformed(ShapeCause.NO_VALUE)
    return _scalar(value, shape)


def _fit_at(place: str | int, value: Any, shape: shapes.Type) -> Any:
    try:
        return _fit(value, shape)
    except Refused as error:
        raise error.at(place) from None


def _scalar(value: Any, shape: shapes.Type) -> Any:
    word, quoted = _word(value), shortened(value)
    match shape:
        case shapes.StrType():
            if not isinstance(value, str | int | float):
                raise Malformed(ShapeCause.NOT_TEXT)
            text = word if isinstance(value, bool) else str(value)
            _check_length(text, shape.min_length, shape.max_length)
            if shape.pattern and not re.search(shape.pattern, text):
                raise Malformed(ShapeCause.UNFIT, detail=quoted)
            return text
        case shapes.BoolType():
            if word not in _FLAGS:
                raise Malformed(ShapeCause.NOT_FLAG, value=quoted)
            return _FLAGS[word]
        case shapes.IntType():
            if not (whole := _WHOLE.fullmatch(word)):
                raise Malformed(ShapeCause.NOT_WHOLE, value=quoted)
            least = shape.ge if shape.gt is None else shape.gt + 1
            return _within(int(whole[1]), least, shape.le if shape.lt is None else shape.lt - 1)
        case shapes.FloatType():
            if not _FRACTION.fullmatch(word):
                raise Malformed(ShapeCause.NOT_NUMBER, value=quoted)
            return _within(float(word.replace(",", ".")), shape.ge, shape.le)
        case shapes.LiteralType():
            return _choice(value, shape.values)
        case shapes.EnumType():
            return value if isinstance(value, shape.cls) else _choice(value, [one.value for one in shape.cls])
    return value


def _choice(value: Any, choices: Any) -> Any:
    for choice in choices:
        if plain_key(choice) == plain_key(value):
            return choice
    raise Malformed(ShapeCause.NOT_CHOICE, value=shortened(value), known=tuple(choices))


def _within(number: float, least: float | None, most: float | None) -> float:
    if (least is None or least <= number) and (most is None or number <= most):
        return number
    if least is None:
        raise Malformed(ShapeCause.TOO_LARGE, value=number, most=most)
    if most is None:
        raise Malformed(ShapeCause.TOO_SMALL, value=number, least=least)
    raise Malformed(ShapeCause.OUT_OF_RANGE, value=number, least=least, most=most)


def _check_length(value: Any, least: int | None, most: int | None) -> None:
    text = isinstance(value, str)
    if least is not None and len(value) < least:
        raise Malformed(ShapeCause.TEXT_TOO_SHORT if text else ShapeCause.TOO_FEW, least=least)
    if most is not None and len(value) > most:
        raise Malformed(ShapeCause.TEXT_TOO_LONG if text else ShapeCause.TOO_MANY, most=most)


def _list(value: Any) -> list[Any]:
    """One thing alone is a list of one."""
    if isinstance(value, dict):
        raise Malformed(ShapeCause.NOT_LIST)
    if isinstance(value, list | tuple | set | frozenset):
        return list(value)
    return [] if value is None else [value]


def _mapping(value: Any) -> dict[Any, Any]:
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise Malformed(ShapeCause.NOT_MAPPING, value=shortened(value))
    return value


def _dict(data: dict[Any, Any], shape: shapes.DictType) -> dict[Any, Any]:
    _check_length(data, shape.min_length, shape.max_length)
    fitted = {}
    for written, value in data.items():
        key = _fit_at(str(written), written, shape.key_type)
        if key in fitted:
            raise Malformed(ShapeCause.REPEATED_KEY, key=shortened(key)).at(str(written))
        fitted[key] = _fit_at(str(written), value, shape.value_type)
    return fitted


def _struct(data: dict[Any, Any], shape: shapes.StructType) -> dict[str, Any]:
    fields = {field.encode_name: field for field in shape.fields}
    fitted = {}
    for written, value in data.items():
        key = written if written in fields else plain_key(written)
        if key in fitted:
            raise Malformed(ShapeCause.REPEATED_KEY, key=key).at(str(written))
        if key == shape.tag_field:
            fitted[key] = shape.tag
        elif key in fields:
            # A key left blank means its default, unless null has a meaning of its own there.
            if value is not None or fields[key].required or _takes_null(fields[key].type):
                fitted[key] = _fit_at(str(written), value, fields[key].type)
        elif shape.forbid_unknown_fields:
            unknown = Malformed(ShapeCause.UNKNOWN_KEY, key=shortened(written), known=tuple(fields))
            raise unknown.at(str(written))
    for key, field in fields.items():
        if field.required and key not in fitted:
            raise Malformed(ShapeCause.MISSING_KEY, key=key)
    return fitted


def _takes_null(shape: shapes.Type) -> bool:
    return isinstance(shape, shapes.UnionType) and shape.includes_none


def _one_of(value: Any, union: shapes.UnionType) -> Any:
    """The member that the value looks most like is tried first, and its complaint is the one reported."""
    if value is None and union.includes_none:
        return None
    members = [member for member in union.types if not isinstance(member, shapes.NoneType)]
    tagged = {member.tag: member for member in members if isinstance(member, shapes.StructType)}
    if len(tagged) > 1 and isinstance(value, dict):
        key = str(next(iter(tagged.values())).tag_field)
        if key not in value:
            raise Malformed(ShapeCause.MISSING_KEY, key=key)
        return _fit(value, tagged[_fit_at(key, value[key], shapes.LiteralType(tuple(map(str, tagged))))])
    complaints = []
    for member in sorted(members, key=lambda member: not _looks_like(value, member)):
        try:
            return _fit(value, member)
        except Refused as error:
            complaints.append(error)
            if _looks_like(value, member) and not isinstance(member, shapes.LiteralType | shapes.EnumType):
                break
    raise complaints[0]


def _looks_like(value: Any, shape: shapes.Type) -> bool:
    match value:
        case dict():
            return isinstance(shape, _MAPPINGS)
        case list() | tuple():
            return isinstance(shape, _SEQUENCES)
        case bool():
            return isinstance(shape, shapes.BoolType)
        case int() | float():
            return isinstance(shape, shapes.IntType | shapes.FloatType | shapes.LiteralType)
    return isinstance(shape, shapes.StrType | shapes.LiteralType | shapes.EnumType)
