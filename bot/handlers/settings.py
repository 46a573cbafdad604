"""A player's language, time zone, quiet hours and hints."""

from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes, wording
from bot.letters import button
from bot.pads.pad import in_rows
from bot.talk import Talk, language_of
from combat.engine.names import folded
from combat.reports import clocks
from combat.reports.words import lines
from combat.services import Denied

LANGUAGES = {"ru": ("Русский", "russian", "рус"), "en": ("English", "английский", "англ", "eng")}
NIGHTS = ("22-7", "23-8", "0-9", "1-10")


@routes.command("settings", "private", gettext_noop("Language, time zone, quiet hours, my data"), place=70)
@routes.tap("settings")
def show(talk: Talk) -> None:
    player = talk.player
    with translation.override(player.language):
        night = player.quiet_from is not None and f"{player.quiet_from:%H:%M}–{player.quiet_until:%H:%M}"
        text = lines(
            wording.bold(_("⚙️ Settings")),
            _("Language: {language}").format(language=LANGUAGES[player.language][0]),
            _("Time zone: {zone}").format(zone=clocks.zone_name(player.time_zone, timezone.now())),
            _("Quiet hours: {hours}").format(hours=night) if night else _("Quiet hours: none"),
            _("Hints: on") if player.wants_hints else _("Hints: off"),
        )
        hints = _("💡 Turn hints off") if player.wants_hints else _("💡 Turn hints on")
        rows = [
            [button(_("🌐 Language"), "languages"), button(_("🕒 Time zone"), "zones")],
            [button(_("🌙 Quiet hours"), "nights"), button(hints, "hints", int(not player.wants_hints))],
            [button(_("🧳 I am away"), "absence"), button(_("🗂 My data"), "data")],
        ]
        talk.show(text, rows)


def _set(talk: Talk, **fields: object) -> None:
    for field, value in fields.items():
        setattr(talk.player, field, value)
    talk.player.save(update_fields=list(fields))
    show(talk)


def _offer(talk: Talk, text: str, action: str, choices: dict[str, str]) -> None:
    keys = [button(label, action, value) for value, label in choices.items()]
    talk.show(text, [*in_rows(keys, 2), [button(_("↩️ Back"), "settings")]])


@routes.tap("languages")
def languages(talk: Talk) -> None:
    names = {code: names[0] for code, names in LANGUAGES.items()}
    _offer(
        talk, _("In which language shall I write to you?"), "language", names | {"auto": _("As in Telegram")}
    )


@routes.tap("language")
def set_language(talk: Talk, text: str) -> None:
    codes = [code for code, names in LANGUAGES.items() if folded(text) in (code, *map(folded, names))]
    if codes:
        _set(talk, language=codes[0], language_chosen=True)
    elif folded(text) in ("auto", "авто"):
        _set(talk, language=language_of(talk.user, talk.player.language), language_chosen=False)
    else:
        languages(talk)


@routes.tap("zones")
def zones(talk: Talk) -> None:
    talk.ask("zone")
    text = _("Choose your time zone, or type a city or an offset, such as Berlin or UTC+2.")
    _offer(talk, text, "zone", {zone: str(city) for zone, city in clocks.CITIES.items()})


@routes.tap("zone")
def set_zone(talk: Talk, text: str) -> None:
    if not text:
        zones(talk)
    elif zone := clocks.read_zone(text):
        _set(talk, time_zone=zone)
    else:
        raise Denied(_("I do not know that zone. Give a large city or whole hours: /timezone UTC+2"))


@routes.tap("nights")
def nights(talk: Talk) -> None:
    talk.ask("night")
    text = _("In your quiet hours my messages come without a sound. Choose them, or type them, like 23:30-7.")
    choices = {night: night.replace("-", ":00–") + ":00" for night in NIGHTS}
    _offer(talk, text, "night", choices | {"off": _("No quiet hours")})


@routes.tap("night")
def set_night(talk: Talk, text: str) -> None:
    if not text:
        nights(talk)
    elif wording.says_off(text):
        _set(talk, quiet_from=None, quiet_until=None)
    elif hours := clocks.read_hours(text):
        _set(talk, quiet_from=hours[0], quiet_until=hours[1])
    else:
        raise Denied(_("Give the start and the end of your quiet hours: /quiet 23-8, or /quiet off"))


@routes.tap("hints")
def set_hints(talk: Talk, on: int) -> None:
    _set(talk, wants_hints=bool(on))


@routes.command("hints", "private")
def hints_typed(talk: Talk) -> None:
    if folded(talk.argument) in ("on", "yes", "да", "вкл", "включить") or wording.says_off(talk.argument):
        set_hints(talk, not wording.says_off(talk.argument))
    else:
        show(talk)


routes.command("language", "private")(lambda talk: set_language(talk, talk.argument))
routes.command("timezone", "private")(lambda talk: set_zone(talk, talk.argument))
routes.command("quiet", "private")(lambda talk: set_night(talk, talk.argument))
routes.answer_to("zone")(lambda talk: set_zone(talk, talk.text))
routes.answer_to("night")(lambda talk: set_night(talk, talk.text))
