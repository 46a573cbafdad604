"""A campaign's content through a file."""

import copy
import re
import tracemalloc
from pathlib import Path

import pytest
import yaml
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from combat.fightfile.writing import dumped
from combat.services import Denied, content, transfer
from tests.combat.fightfile.test_fuzz import SIGNS, VALUES, slots
from tests.desks import new_character, new_player
from tests.fights import campaign
from tests.prepared import new_entry, one_of_each

ROOT = Path(__file__).parents[3]


def manual(page="docs/preparing.md"):
    return re.search(r"```yaml\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture
def club(db):
    return campaign()


@pytest.fixture
def file(db):
    one_of_each(source := campaign(), "Ёж <b>")
    return transfer.export(source)


def take(club, text, replace=False):
    return transfer.take_in(club, text if isinstance(text, bytes) else text.encode(), replace=replace)


def holdings(club):
    """Without the ids, which are drawn at random."""
    return re.sub(content.ID, "", transfer.export(club))


def test_a_file_carries_everything_and_a_second_import_adds_nothing(club, file):
    assert len(take(club, file).added) == 9
    assert transfer.export(club) == file
    again = take(club, file)
    assert (again.added, len(again.same)) == ([], 9)


@pytest.mark.parametrize("page", ["docs/preparing.md", "docs/ru/preparing.md"])
def test_the_manuals_file_is_taken(club, page):
    assert len(take(club, manual(page)).added) == 3


@pytest.mark.parametrize(("replace", "damage"), [(False, 1), (True, 3)])
def test_a_namesake_is_kept_or_replaced_and_the_file_links_to_it(club, replace, damage):
    own = new_entry(club, "brawl", "weapons", "crowbar", damage=1, durability=5)
    receipt = take(club, manual(), replace)
    assert (receipt.replaced if replace else receipt.kept) == ["Crowbar"]
    assert club.content.get(kind="weapons").data["damage"] == damage
    assert club.content.get(kind="npcs").data["weapon"] == own.data["id"]


def test_a_fault_found_last_takes_nothing_in(club):
    own = new_entry(club, "brawl", "weapons", "Crowbar", damage=1, durability=9)
    new_character(club, new_player("Fox"), weapon=own.data["id"], durability=9)
    before = transfer.export(club)
    with pytest.raises(Denied, match="Fox"):
        take(club, manual(), replace=True)
    assert transfer.export(club) == before


def test_a_name_keeps_its_emoji(club):
    take(club, manual().replace("The warehouse", name := "Garage 👨\u200d🔧"))
    assert club.encounters.get().name == name


@pytest.mark.parametrize(
    ("file", "told"),
    [
        ("brawl: {items: [{name: {en: Fish, ru: 'Рыба, сушёная'}}]}", "Рыба, сушёная: .* no comma"),
        ("brawl: {weapons: [{name: C4, damage: 1, durability: 1}]}", "C4: .* a cell"),
        ("duel: {arenas: [{name: Pit, interactions: [{name: 'Up; down', ruling: {}}]}]}", "Up; down: "),
        (
            "brawl: {encounters: [{name: Yard, map: '...', starts: {a: [A1], b: [C1]}, interactions: [{name: 🔔}]}]}",
            "🔔: .* needs a letter",
        ),
    ],
)
def test_a_name_that_nobody_could_type_is_refused(club, file, told):
    with pytest.raises(Denied, match=told):
        take(club, file)
    assert not (club.content.exists() or club.encounters.exists())


def test_a_mistake_is_told_with_its_line(club):
    with pytest.raises(Denied, match=r"Line 5.*Spoon"):
        take(club, manual().replace("weapon: Crowbar", "weapon: Spoon"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: f"# Mine\n\n---\n{text}\n\n".replace("\n", "  \n"),
        lambda text: f"```yaml\n{text}```",
        lambda text: text.replace("  ", "\u00a0 "),
        lambda text: text.replace("brawl:", "Brawl:").replace("damage: 3", "Damage: '3'"),
        lambda text: f"duel:\n{text}  items:\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(club, saved):
    take(clean := campaign(), manual())
    take(club, saved(manual()))
    assert holdings(club) == holdings(clean)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(15))
PAST_A_LIMIT = {
    "larger than 2 MB": "#" * (transfer.MOST_BYTES + 1),
    "100000": LAUGHS,
    "too deep": "brawl: " + "[" * 500_000,
    "200": dumped({"brawl": {"items": [{"name": f"Pill {n}", "hp": 1} for n in range(201)]}}),
    "200 encounters": "duel:\n  encounters:\n" + "    - name: x\n" * 201,
}


@pytest.mark.parametrize("told", PAST_A_LIMIT)
def test_past_a_limit_it_is_refused_in_little_memory(club, told):
    tracemalloc.start()
    try:
        with pytest.raises(Denied, match=told):
            take(club, PAST_A_LIMIT[told])
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


def scribbled(text, draw):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.sampled_from(["", *SIGNS])) + text[start + draw(st.integers(0, 9)) :]


def mistyped(text, draw):
    data = yaml.load(text, yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader)
    places = st.sampled_from(list(slots(data)))
    (holder, key), (other, other_key) = draw(places), draw(places)
    match draw(st.sampled_from(["drop", "borrow", "add", "garble", "garble"])):
        case "drop":
            del holder[key]
        case "borrow":
            holder[key] = copy.deepcopy(other[other_key])
        case "add" if isinstance(holder, dict):
            holder[str(other_key)] = copy.deepcopy(other[other_key])
        case "add":
            holder.append(copy.deepcopy(holder[key]))
        case _:
            holder[key] = draw(st.sampled_from(VALUES))
    return dumped(data)


def test_a_damaged_file_is_refused_in_words_or_leaves_a_campaign_that_works(club, file):
    take(stocked := campaign(), file)
    outcomes = set()

    @settings(max_examples=40)
    @given(
        st.data(),
        st.sampled_from([scribbled, mistyped, mistyped]),
        st.sampled_from([club, stocked]),
        st.booleans(),
    )
    def check(data, damage, target, replace):
        before = transfer.export(target)
        with transaction.atomic():
            try:
                take(target, damage(file, data.draw), replace)
            except Denied as error:
                assert 0 < len(str(error)) < 2000
                assert transfer.export(target) == before
                outcomes.add("refused")
            else:
                for encounter in target.encounters.all():
                    content.shelf_of(target, encounter.system).check_scene(encounter.scene)
                receipt = take(target, transfer.export(target))
                assert not (receipt.added or receipt.kept)
                outcomes.add("taken")
            transaction.set_rollback(True)

    check()
    assert outcomes == {"refused", "taken"}
