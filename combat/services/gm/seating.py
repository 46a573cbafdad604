"""Who runs a fight and who plays in it. Nobody sees its secrets and also has a fighter."""

from django.utils.translation import gettext as _

from combat.engine.game import Data
from combat.models import Character, Fight, Notice, Order, Player, Seat
from combat.services import Denied, fights, orders, secrets
from combat.services.bout import Bout
from combat.services.gm.mending import apply_edit
from combat.services.gm.steering import Kind, log, may_steer, seat_at, steering


def join(fight_id: int, revision: int, gm: Player) -> None:
    """Be announced as the fight's GM, and from then on see its secrets."""
    with steering(fight_id, revision, gm, even_ended=True) as bout:
        if secrets.has_fought(bout.fight, gm):
            raise Denied(_("You have had a fighter in this fight, so you cannot see its secrets."))
        if gm not in bout.gms:
            if secrets.holds_a_rivals_preparation(bout.fight, gm):
                raise Denied(_("One of these fighters is your opponent just now. Finish that fight first."))
            bout.fight.gms.add(gm)
            log(bout, gm, Kind.JOIN)
            _allow_requests(bout.fight)


def _allow_requests(fight: Fight) -> None:
    """A fight that began with no GM had nobody to rule on stunts."""
    if not fight.ended_at and not fight.setup.get("gm"):
        fight.rules = fight.rules | {"gm": True}
        Fight.objects.filter(pk=fight.pk).update(setup=fight.setup | {"gm": True})


def add_character(fight_id: int, revision: int, gm: Player, character: Character, place: Data) -> None:
    """Bring a player's character into the fight. `place` is what the game's `add` needs besides a sheet."""
    with steering(fight_id, revision, gm) as bout:
        fight = bout.fight
        if character.campaign_id != fight.campaign_id or character.system != fight.system:
            raise Denied(_("{name} is not in play. Choose another character.").format(name=character.name))
        if bout.seat_of(character.player):
            raise Denied(_("A player can bring only one character to a fight."))
        _check_not_gm(bout, character.player)
        fights.check_free([character], fight.lasting)
        character.refresh_from_db()
        apply_edit(bout, gm, {"add": {"name": character.name, **character.sheet, **place}}, character)
        declare_insider(bout, character.player)


def hand_over(fight_id: int, revision: int, gm: Player, number: int, player: Player) -> None:
    with steering(fight_id, revision, gm) as bout:
        seat = seat_at(bout, number)
        if not bout.game.may_order(bout.state, number):
            raise Denied(_("{name} is out of this fight.").format(name=seat.name))
        if secrets.has_fought(bout.fight, player) and not _last_held(bout, seat, player):
            raise Denied(
                _("{name} has already had a fighter in this fight. Choose another player.").format(
                    name=player.name
                )
            )
        # His own choice of a seat would be a way to read that fighter's order and loadout.
        if player == gm and not _last_held(bout, seat, player):
            raise Denied(_("A GM cannot take a fighter, knowing the others' secrets. Choose another player."))
        _check_not_gm(bout, player)
        if not (player.reachable and player.chat_id):
            raise Denied(
                _("The bot cannot write to this player: {name}. Ask them to open it first.").format(
                    name=player.name
                )
            )
        giver = seat.player
        if giver:
            bout.fight.past_players.add(giver)
        seat.player, seat.standing_orders, seat.wants_time = player, [], False
        seat.save(update_fields=["player", "standing_orders", "wants_time"])
        facts: Data = {
            "name": seat.name,
            "seat": number,
            "giver": giver and giver.pk,
            "taker_name": player.name,
        }
        log(bout, gm, Kind.HAND_OVER, also=[giver], **facts)
        declare_insider(bout, player)
        if number in bout.sent and bout.sent[number].author == Order.Author.COMPUTER:
            bout.sent.pop(number).delete()
        orders.take_stock(bout)
        bout.tell(player, Notice.Kind.PROMPT)


def _check_not_gm(bout: Bout, player: Player) -> None:
    if Player.objects.filter(secrets.has_been_gm(bout.fight)).contains(player):
        raise Denied(_("A GM cannot take a fighter, knowing the others' secrets. Choose another player."))


def declare_insider(bout: Bout, player: Player) -> None:
    """The encounter's page closes to him now, but he may have read it, and the table should know."""
    if bout.fight.encounter_id and may_steer(bout.fight, player):
        log(bout, player, Kind.INSIDER)


def _last_held(bout: Bout, seat: Seat, player: Player) -> bool:
    """Whether he is only getting his own fighter back."""
    handed = bout.fight.interventions.filter(
        kind=Kind.HAND_OVER, facts__seat=seat.number, facts__giver=player.pk
    )
    return bout.seat_of(player) is None and handed.exists()
