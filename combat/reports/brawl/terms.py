"""The brawl's stats, actions and terms: what the book says of each, and what we have ruled."""

from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from combat.engine.game import Names


class Term(NamedTuple):
    names: Names
    book: str
    ruling: str = ""


STATS = {
    "hot": Term(
        Names("HOT", "HOT", ("хот", "hot blood")),
        _("How many dice you roll to attack. It also sets your health: HP = HOT + 3."),
    ),
    "cool": Term(
        Names("COOL", "COOL", ("кул", "cool head")),
        _("How many dice you roll to defend. It also sets how much you do in a turn: AP = COOL + 1."),
        _("Whoever has more COOL takes a turn earlier."),
    ),
    "style": Term(
        Names("STYLE", "STYLE", ("стиль", "стайл")),
        _("It feeds style moves: SP = STYLE. Other things being equal, NPCs go for whoever has less of it."),
    ),
    "hp": Term(
        Names("HP", "HP", ("health", "здоровье", "хп")),
        _("Health: HOT + 3. At 0 you are down. It all comes back after the fight."),
    ),
    "ap": Term(
        Names("AP", "AP", ("action points", "очки действий", "ап")),
        _("Action points: COOL + 1 each turn. Most actions cost 1, and what you do not spend is lost."),
    ),
    "sp": Term(
        Names("SP", "SP", ("style points", "очки стиля", "сп")),
        _(
            "Style points, as many as your STYLE. They pay for style moves, modes and stunts. A rest "
            "gives 1 back."
        ),
    ),
}

ACTIONS = {
    "attack": Term(
        Names("Attack", "Атака", ("punch", "удар", "бить")),
        _(
            "1 AP. Your HOT against an adjacent enemy's COOL: each success that the defence does not "
            "cancel is 1 damage. You may attack each enemy once a turn."
        ),
        _(
            "If the target is out of reach, you walk up on spare AP. If the target is already down, "
            "another enemy in reach takes the blow."
        ),
    ),
    "move": Term(
        Names("Walk", "Движение", ("move", "идти", "ходьба")),
        _("1 AP for up to 5 cells, twice a turn at most. A diagonal step counts as 2."),
        _("If the way is blocked, you go round or stop as near as you can. Walking past an enemy is safe."),
    ),
    "take": Term(
        Names("Pick up", "Подобрать", ("take", "взять", "loot", "добыча")),
        _("1 AP to pick up a weapon or an item."),
        _(
            "It must lie on your cell or next to it. You carry one weapon and three items, and a new "
            "weapon makes you drop the old one."
        ),
    ),
    "use": Term(
        Names("Item", "Предмет", ("use", "использовать")),
        _("1 AP to use an item. It works once."),
        _("You may use it on an adjacent ally. One that would do nothing is kept."),
    ),
    "style_move": Term(
        Names("Style move", "Стильный приём", ("приём", "приёмы")),
        _("A shout or a fighting trick that is paid for with SP."),
        _("Each costs 1 AP and 1 SP, even if it fails. You know them all unless the GM narrows the list."),
    ),
    "mode": Term(
        Names("Mode", "Режим", ("режимы",)),
        _(
            "A state with both a gain and a price. It takes 1 AP and 2 SP to switch on, and lasts until"
            " you spend 1 AP to switch it off."
        ),
        _("One at a time: switch one off before the next goes on."),
    ),
    "rest": Term(
        Names("Rest", "Отдых"),
        _("Ends your turn, and trades all the AP left for 1 SP."),
        _("It needs at least 1 AP, and cannot take SP past your STYLE."),
    ),
    "say": Term(
        Names("Speech", "Реплика", ("say", "сказать", "речь")),
        _("10 words a turn are free, and each further 10 cost 1 AP."),
        _("Put the words in quotes in your order, and they appear in the report."),
    ),
    "interact": Term(
        Names("Interaction", "Взаимодействие", ("interact",)),
        _("1 AP to do something to your surroundings."),
        _(
            "Describe it in your own words. The GM decides what comes of it, unless the map has that "
            "ruled in advance."
        ),
    ),
    "stunt": Term(
        Names("Stunt", "Трюк"),
        _("Anything cool that the rules do not cover. It needs the GM's consent, and usually SP."),
        _(
            "1 AP and 1 SP unless the GM says otherwise. If the GM refuses or does not answer in time, it"
            " costs nothing."
        ),
    ),
    "stand": Term(
        Names("Stand up", "Встать", ("stand",)),
        _("1 AP to get up when you are prone."),
        _("You do it without being told, before the first step that needs it."),
    ),
    "bandage": Term(
        Names("Bandage", "Перевязка", ("перевязать",)),
        _("2 AP to stop your own bleeding or an ally's."),
        _("The ally must be adjacent, and one fighter pays both AP."),
    ),
    "raise": Term(
        Names("Raise", "Поднять", ("поднять союзника",)),
        _("3 AP to bring a downed ally back with 2 HP."),
        _("You must be next to the ally, who returns in the next round and pays a Continue."),
    ),
    "rise": Term(
        Names("Rise", "Подняться"),
        _("Come back from a knockout by yourself, with 1 HP."),
        _("You may from the round after your fall. It costs a Continue, and you take that turn."),
    ),
    "yield": Term(
        Names("Yield", "Сдаться"),
        "",
        _("You leave the fight and keep your character. You cannot yield while down with no Continue."),
    ),
}

RULES = {
    "dice": Term(
        Names("Dice", "Кубики", ("success", "pool", "успех", "бросок")),
        _(
            "You roll as many six-sided dice as the stat. Each 4, 5 or 6 is a success, and one is "
            "enough for an unopposed roll."
        ),
        _(
            "Modifiers keep a pool within 1 to 5 dice; only Overdrive and Berserk go beyond. The seed "
            "is published after the fight, so anyone can check each die."
        ),
    ),
    "defence": Term(
        Names("Defence", "Защита", ("defense",)),
        _("You roll COOL, and each success cancels one of the attacker's."),
        _("It needs no order and costs no AP."),
    ),
    "crowding": Term(
        Names("Crowding", "Толпа", ("окружение",)),
        _(
            "Each further attacker takes a die from your defence, down to 1. COOL 3 meets three enemies"
            " with 3, 2 and 1 dice."
        ),
        _("The count starts anew each round."),
    ),
    "turn_order": Term(
        Names("Turn order", "Очерёдность", ("initiative", "инициатива", "порядок ходов")),
        "",
        _(
            "Orders are written at once and played turn by turn: player characters, then NPCs; by COOL,"
            " then STYLE, then a lot drawn each round. The list under the board is in this order."
        ),
    ),
    "no_order": Term(
        Names("Missed deadline", "Пропущенный срок", ("deadline", "срок")),
        "",
        _(
            "With no order you stand up, stop your bleeding, punch an adjacent enemy and rest. You "
            "spend no item, SP or Continue."
        ),
    ),
    "weapon": Term(
        Names("Weapon", "Оружие", ("durability", "прочность")),
        _(
            "A weapon adds its damage to your attack as successes. Each use costs 1 durability, and at "
            "0 it is useless until mended."
        ),
        _("A miss, a block and a throw are uses too. The use that breaks it counts in full."),
    ),
    "special": Term(
        Names("Special", "Особое действие", ("особое",)),
        _("Each weapon has an effect that you may take instead of damage."),
        _(
            "It is an attack for 1 AP, and must succeed. A weapon that primes the next attack lets it "
            "deal damage too."
        ),
    ),
    "block": Term(
        Names("Block", "Блок"),
        _("Some weapons add their damage to your defence, for 1 durability."),
        _(
            "It costs no AP. Unless your order says otherwise, you block when that lessens damage or "
            "averts a status."
        ),
    ),
    "throw": Term(
        Names("Throw", "Метнуть", ("бросок оружия", "кинуть")),
        _("Some weapons can be thrown up to COOL cells, as an ordinary attack."),
        _("Objects in the line of flight stop it. The weapon lands on the target's cell."),
    ),
    "object": Term(
        Names("Object", "Объект", ("obstacle", "container", "препятствие", "контейнер", "ящик")),
        _("Obstacles and containers stand in the way. Attack one to break it: a container leaves loot."),
        _(
            "One success is enough unless the GM says more. Walls do not break. Objects stop chains and"
            " throws, but not shouts."
        ),
    ),
    "status": Term(
        Names("Status", "Статус", ("статусы",)),
        _("A passing state that weapons and style moves inflict."),
        _(
            "It works at once, and counts down at the end of each turn that you began with it. The same"
            " status starts over; different ones add up."
        ),
    ),
    "overkill": Term(
        Names("Overkill", "Overkill", ("оверкилл",)),
        _("Down an enemy with damage to spare, and choose one of four effects for a round."),
        _(
            "Name the effect in your order. Otherwise you recover if you lack HP or SP; else frighten "
            "or inspire, if that reaches anyone; else gain power."
        ),
    ),
    "stylin": Term(
        Names("Stylin'", "Stylin'", ("stylin", "стайлин")),
        _("Down an enemy with a style move, and you get back its SP and all your AP."),
        _(
            "A flurry, a running strike, a dirty trick or a counter earns it. AP return only in your "
            "own turn, and go to the rest of your order, then to enemies in reach."
        ),
    ),
    "down": Term(
        Names("Down", "Нокаут", ("knockout", "выведен из строя")),
        _("At 0 HP you are out of action until you rise or an ally raises you."),
        _("Nobody can attack you. You lose your statuses, your mode and whatever you had primed."),
    ),
    "continue": Term(
        Names("Continue", "Continue", ("continues", "континью")),
        _("A return from a knockout. A character has 3, and they never come back."),
        _(
            "Rising and being raised each cost one. In sparring and pick-up fights they are spent only "
            "for that fight."
        ),
    ),
    "game_over": Term(
        Names("GAME OVER", "GAME OVER", ("гейм овер",)),
        _("Stay down for two rounds, and your character leaves the game for good."),
        _(
            "With a Continue left it happens only if you order to wait in the last round. Absence alone"
            " never costs a character, and the GM can reverse it."
        ),
    ),
    "victory": Term(
        Names("Victory", "Победа", ("side", "сторона", "draw", "ничья")),
        "",
        _(
            "A side is beaten when none of it is up or able to return, and the last side left wins. At "
            "the round limit, the side with the largest share of its HP wins."
        ),
    ),
    "npc": Term(
        Names("NPC", "NPC", ("нпс", "aggro", "агро")),
        _("A fighter of the GM's. Other things being equal, it goes for whoever has less STYLE."),
        _(
            "It acts after the players, decides from the board alone and never sees your order. It "
            "prefers the nearest enemy."
        ),
    ),
}

TERMS = STATS | ACTIONS | RULES
