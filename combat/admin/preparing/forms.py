"""What the forms for content and encounters share: names, lists of entries, and errors at their fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from django import forms
from django.forms.formsets import DELETION_FIELD_NAME, BaseFormSet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.admin.base import as_form_error
from combat.admin.entries import EntryForm, Listed, StampedForm
from combat.admin.sheets import OptionsForm
from combat.engine.game import LONGEST_NAME, Data
from combat.engine.library import Shelf
from combat.engine.refusals import Refused
from combat.models import Campaign
from combat.reports.refusals import refusal
from combat.reports.words import language, plain
from combat.services import campaigns, names
from combat.services.encounters import LONGEST_TITLE

Place: TypeAlias = tuple[str | int, ...]

_OTHER_LANGUAGE = {"ru": "en", "en": "ru"}
_FIELD_OF_KEY = {"names": "name"}
_PARTS_OF_KEY = {"put_on": "rule"}


def in_language(words: str | Data | None) -> str:
    """Words are the same in both languages, or one for each."""
    return words[language()] if isinstance(words, dict) else words or ""


def name_field(most: int = LONGEST_NAME, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"class": "wide"})
    return forms.CharField(label=pgettext("of a thing", "name"), max_length=most, widget=widget, **options)


def typable(name: str, *, near_cells: bool = False) -> None:
    with as_form_error():
        names.check(name, near_cells=near_cells)


def interaction_name() -> forms.CharField:
    return name_field(help_text=_("Players type it, or tap it."), validators=[typable])


def interaction_words() -> tuple[str, str, str]:
    return (
        _("Interactions ruled in advance"),
        _("Players get a button for each, and the round does not wait for you."),
        _("Add an interaction"),
    )


class _Removable(BaseFormSet):  # type: ignore[type-arg]
    deletion_widget = forms.HiddenInput


@dataclass
class Entries:
    """A list in a form, whose entries the GM adds and removes."""

    title: str
    help_text: str
    add_label: str
    formset: Any

    def kept(self) -> list[EntryForm]:
        return [
            form
            for form in self.formset
            if form.cleaned_data and not form.cleaned_data.get(DELETION_FIELD_NAME)
        ]

    def entries(self) -> list[Data]:
        return [form.entry() for form in self.kept()]


class PreparedForm(StampedForm, EntryForm):
    """A game's form adds its fields in `build`, from what is stored or being copied."""

    template = "admin/preparing/form.html"

    class Media:
        css = {"all": ["preparing/preparing.css"]}
        js = [forms.widgets.Script("preparing/lists.js", type="module")]

    def __init__(self, data: Any, campaign: Campaign, shelf: Shelf, stored: Data) -> None:
        super().__init__(data, initial=stored)
        self.campaign, self.shelf, self.stored = campaign, shelf, stored
        self.initial["stamp"] = campaigns.stamp_of(stored)
        self.lists: dict[str, Entries] = {}
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def add_list(
        self,
        key: str,
        form: Callable[..., EntryForm],
        words: tuple[str, str, str],
        *,
        most: int,
        initial: Sequence[Data] | None = None,
        extra: int = 0,
        **form_kwargs: Any,
    ) -> None:
        kind: Any = forms.formset_factory(
            form,  # type: ignore[arg-type]
            _Removable,
            extra=extra,
            can_delete=True,
            max_num=most,
            absolute_max=2 * most,
            validate_max=True,
        )
        formset = kind(
            self.data if self.is_bound else None,
            prefix=key,
            initial=self.stored.get(key) if initial is None else initial,
            form_kwargs=form_kwargs,
            error_messages={
                "too_many_forms": _("Too many entries. There can be at most {most}.").format(most=most)
            },
        )
        self.lists[key] = Entries(*words, formset)

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(entries.formset.is_valid() for entries in self.lists.values())])

    def entry(self) -> Data:
        lists = {key: listed for key, entries in self.lists.items() if (listed := entries.entries())}
        return {key: value for key, value in super().entry().items() if key != "stamp"} | lists

    def refuse(self, error: Refused) -> None:
        form: EntryForm = self
        place: Place = error.place
        match place:
            case (str(key), int(index), *rest) if key in self.lists:
                form, place = self.lists[key].kept()[index], tuple(rest)
        form.add_error(
            self.field_at(place) if form is self else _field_at(form, place), plain(refusal(error))
        )

    def field_at(self, place: Place) -> str | None:
        return _field_at(self, place)


def _field_at(form: EntryForm, place: Place) -> str | None:
    match tuple(key for key in place if key != "ruling"):
        case (str(key), int(index), *rest) if parts := list(form.parts(_PARTS_OF_KEY.get(key, key))):
            names = [f"{parts[index]}_{_FIELD_OF_KEY.get(str(name), name)}" for name in rest]
        case keys:
            names = [_FIELD_OF_KEY.get(str(key), str(key)) for key in reversed(keys)]
    return next((name for name in names if name in form.fields), None)


class ContentForm(PreparedForm):
    NAMES_KEY = "name"  # under which the game stores an entry's names
    NEAR_CELLS = False

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        stored = self.stored.get(self.NAMES_KEY) or {"en": "", "ru": ""}
        own, other = stored[language()], stored[_OTHER_LANGUAGE[language()]]
        self.initial.update(
            {"name": own, "other_name": "" if other == own else other, "also": stored.get("also")}
        )
        checks = [partial(typable, near_cells=self.NEAR_CELLS)]
        self.fields = {"name": name_field(validators=checks), **self.fields}
        self.fields["other_name"] = forms.CharField(
            label=_("Name in Russian") if language() == "en" else _("Name in English"),
            max_length=LONGEST_NAME,
            required=False,
            validators=checks,
            help_text=_("If empty, one name serves both languages."),
        )
        self.fields["also"] = Listed(
            label=_("What else players may type"),
            max_length=300,
            required=False,
            help_text=_("Short names and slang, with commas between."),
        )
        self.group(_("Other names"), "other_name", "also")

    def entry(self) -> Data:
        entry = super().entry()
        name = entry.pop("name")
        both = {language(): name, _OTHER_LANGUAGE[language()]: entry.pop("other_name", name)}
        return entry | {self.NAMES_KEY: both | {"also": entry.pop("also", [])}}


class EncounterForm(PreparedForm):
    """Its entry is the scene, with the encounter's `name`."""

    SYSTEM: str
    OPTIONS: type[OptionsForm]
    template = "admin/preparing/encounter.html"

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields = {"name": name_field(LONGEST_TITLE), **self.fields}
        self.usual_options = self.OPTIONS.shown(self.campaign.options.get(self.SYSTEM, {}))
        self.options = self.OPTIONS(
            self.data if self.is_bound else None,
            prefix="options",
            initial=self.usual_options | self.stored.get("options", {}),
        )

    @property
    def has_own_options(self) -> bool:
        return bool(self.stored.get("options")) or (self.is_bound and self.options.has_changed())

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.options.is_valid()])

    def entry(self) -> Data:
        """Options left as the campaign has them go on following it."""
        chosen = self.options.cleaned_data.items()
        return super().entry() | {
            "options": {k: value for k, value in chosen if value != self.usual_options[k]}
        }
