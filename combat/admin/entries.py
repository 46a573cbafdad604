"""Forms whose answer is plain data for the engine, as a fight file would give it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from django import forms
from django.forms import BoundField
from django.utils.translation import gettext_lazy

from combat.engine.game import Data, Names
from combat.reports.words import named

Choices = Iterable[tuple[Any, Any]]


class Group(NamedTuple):
    title: object  # empty for the fields that are always in sight
    visible_fields: list[BoundField]
    unfolded: bool


class EntryForm(forms.Form):
    """Drawn by `admin/desk/groups.html`, which folds away the groups that hold nothing."""

    use_required_attribute = False  # a browser cannot point at a field that is folded away

    class Media:
        css = {"all": ["desk/groups.css"]}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = dict(self.initial)
        self._groups: list[tuple[object, list[str], bool]] = []
        self._parts: dict[str, dict[str, str]] = {}

    def group(self, title: object, *names: str, unfolded: bool = False) -> None:
        self._groups.append((title, list(names), unfolded))

    def add_to_group(self, name: str) -> None:
        """To the latest one."""
        self._groups[-1][1].append(name)

    def add_part(
        self,
        key: str,
        title: object,
        fields: Mapping[str, forms.Field],
        initial: Data,
        unfolded: bool = False,
    ) -> None:
        """A group that stands for one entry of a list, and may be left empty."""
        self._parts[key] = {name: f"{key}_{name}" for name in fields}
        for name, own_name in self._parts[key].items():
            self.fields[own_name] = fields[name]
            self.initial[own_name] = initial.get(name)
        self.group(title, *self._parts[key].values(), unfolded=unfolded)

    def parts(self, kind: str) -> dict[str, Data]:
        """Those that were filled in, of the parts whose key starts so."""
        found = {
            key: filled({name: self.cleaned_data.get(own_name) for name, own_name in names.items()})
            for key, names in self._parts.items()
            if key.startswith(kind)
        }
        return {key: part for key, part in found.items() if part}

    def groups(self) -> list[Group]:
        grouped = {name for _title, names, _unfolded in self._groups for name in names}
        groups = [Group("", [field for field in self.visible_fields() if field.name not in grouped], True)]
        for title, names, unfolded in self._groups:
            fields = [self[name] for name in names if name in self.fields]
            holds_something = any(one.errors or self.holds(one) for one in fields)
            groups.append(Group(title, fields, unfolded or holds_something))
        return groups

    def holds(self, field: BoundField) -> bool:
        return bool(field.value())

    def entry(self) -> Data:
        in_parts = {name for names in self._parts.values() for name in names.values()}
        return filled({name: value for name, value in self.cleaned_data.items() if name not in in_parts})


class ChangeForm(EntryForm):
    """It shows how things stand, and its entry has only what he changed from what he was shown.

    So a form that is sent again after the fight has moved on cannot put the old values back.
    """

    def show(self, name: str, field: forms.Field, value: object) -> None:
        field.show_hidden_initial = True
        self.fields[name], self.initial[name] = field, value

    def holds(self, field: BoundField) -> bool:
        return self.is_bound and field.name in self.changed_data

    def entry(self) -> Data:
        shown = {name for name, field in self.fields.items() if field.show_hidden_initial}
        changes = {name: self.cleaned_data[name] for name in self.changed_data if name in shown}
        entry = {name: value for name, value in super().entry().items() if name not in shown}
        return entry | {name: None if value == "" else value for name, value in changes.items()}


class StampedForm(forms.Form):
    """It is refused, once, if what it edits has changed since it was drawn. The row must be locked."""

    STALE = gettext_lazy(
        "This has been changed since you opened the page, perhaps by another GM. Open it in a new tab to"
        " compare, or save again to replace that version with yours."
    )
    stamp = forms.CharField(widget=forms.HiddenInput, required=False)

    def check_stamp(self, present: str) -> None:
        if self.data.get("stamp") != present:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["stamp"] = present
            self.add_error(None, self.STALE)


def filled(data: Data) -> Data:
    """Zero is an answer; an unticked box is not."""
    return {
        key: value for key, value in data.items() if value is not False and value not in (None, "", [], {})
    }


def number(label: Any, least: int, most: int, required: bool = False, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=required, **options)


def flag(label: Any, **options: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, **options)


def prose(label: Any, most: int, required: bool = False, **options: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": 3})
    return Prose(label=label, max_length=most, widget=widget, required=required, **options)


class Prose(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return str(super().to_python(value)).replace("\r\n", "\n")


def one_of(label: Any, choices: Choices, blank: Any = "—", **options: Any) -> forms.TypedChoiceField:
    """With None for `blank`, one must be chosen."""
    nothing = [] if blank is None else [("", blank)]
    return forms.TypedChoiceField(
        label=label, choices=[*nothing, *choices], required=blank is None, **options
    )


def some_of(
    label: Any, choices: Choices | Callable[[], Choices], **options: Any
) -> forms.MultipleChoiceField:
    widget = forms.CheckboxSelectMultiple({"class": "choices"})
    return forms.MultipleChoiceField(
        label=label,
        choices=choices if callable(choices) else list(choices),
        required=False,
        widget=widget,
        **options,
    )


def by_name(table: Mapping[Any, Any]) -> list[tuple[Any, str]]:
    """Choices from a table of `Names`, or of entries that have them."""
    return [(id, named(entry if isinstance(entry, Names) else entry.names)) for id, entry in table.items()]


class Listed(forms.CharField):
    """A few short things, with commas between them."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        return [part.strip() for part in super().clean(value).replace(";", ",").split(",") if part.strip()]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(self.prepare_value(initial), data)
