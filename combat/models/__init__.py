from combat.models.access import LoginLink, Server
from combat.models.campaigns import Campaign, Content
from combat.models.challenges import Challenge, Entry
from combat.models.erasures import Erasure
from combat.models.fights import Fight, Intervention, Order, Round, Seat
from combat.models.hindsight import Hindsight
from combat.models.lots import Lot
from combat.models.notices import Notice
from combat.models.players import Character, Loadout, Player
from combat.models.preparation import Encounter, Simulation
from combat.models.pulses import Pulse

__all__ = [
    "Campaign",
    "Challenge",
    "Character",
    "Content",
    "Encounter",
    "Entry",
    "Erasure",
    "Fight",
    "Hindsight",
    "Intervention",
    "Loadout",
    "LoginLink",
    "Lot",
    "Notice",
    "Order",
    "Player",
    "Pulse",
    "Round",
    "Seat",
    "Server",
    "Simulation",
]
