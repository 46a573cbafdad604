"""What if, and what would have been best."""

import re

from combat.models import Order
from tests.club import BOOK, book_duel, book_orders, challenge, duellists, taps


def test_an_order_is_tried_against_guesses_then_sent_and_looked_back_on(telegram):
    anna, boris, club = book_duel(telegram)
    taps(anna, "Close in", "4", "Sweep ⏱6 📏6 💥1", "What if", "Jump kick")
    anna.tap("Play it out")
    assert anna.expect("What if", "nothing was sent", "Jump kick").photo

    anna.say("block 3")  # legal for her too, and still only a guess
    anna.expect("Ногастый: block 3")
    anna.say("hook")
    anna.expect("I read this as a guess")
    anna.say(f"/whatif {' против '.join(book_orders(1))}")
    trial = anna.expect("What if", "Рукастый: 7/10", "Ногастый: 9/10")
    assert not Order.objects.filter(round=1).exists()

    anna.tap("Send this order", trial)
    anna.expect("Order accepted", "Sweep")
    boris.say(book_orders(1)[1])
    anna.tap("What was best?", anna.expect("Round 1: what happened", "Рукастый: 7/10"))
    best = anna.expect("The best in round 1", "hindsight")
    own, other = (int(re.search(rf"{name}: (\d+)/10", best.text)[1]) for name in ("Рукастый", "Ногастый"))
    assert best.photo and own - other > 7 - 9
    assert "Ногастый: Jump kick → Front kick\n" in best.text  # the fall hid the rest of his combo
    assert "moved on" in anna.tap("Another guess", trial).text
    assert not any("🔮" in each.text or "🧠" in each.text for each in (*boris.messages(), *club.messages()))
    club.expect("Round 1: what happened")
    assert "✔️ Round 1" in club.transcript() and "Deadline" not in club.messages()[-2].text
    assert not telegram.refusals()


def test_no_trial_depends_on_the_opponents_loadout_or_order(telegram):
    def probed(loadout, order):
        anna, boris, club = duellists(telegram)
        challenge(anna, boris, club)
        anna.say(f"{BOOK['fighters'][0]['loadout']}\nstance 3")
        boris.say(f"{loadout}\nstance 2")
        for person in (anna, boris):
            person.expect("Round 1 · ")
        boris.say(order)
        boris.expect("accepted")
        answers = []
        for guess in ("", "jump kick, front kick", "shuto-uke", "stance 1, mawashi", "hook", "jump kik"):
            anna.say(f"/whatif block 3 | {guess}")
            answer = anna.expect("")
            answers.append((re.sub(r"#\d+", "", answer.text), answer.buttons, answer.photo))
        return answers

    one = probed(BOOK["fighters"][1]["loadout"], "jump kick")
    assert one == probed("2. shuto-uke", "dodge high")
    assert [bool(photo) for *_, photo in one] == [False, True, True, True, False, False]
