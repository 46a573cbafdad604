import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from combat.fightfile.loading import MOST_BYTES
from punchcity.resolve import main

BOOK = Path("tests/cases/book-duel.yaml")
DUEL = """\
system: duel
distance: 4
fighters:
  - {name: Ann, moves: boxing, stance: 1}
  - {name: <b>Bob</b> & Co, moves: boxing, stance: 1}
"""
BRAWL = """\
system: brawl
map: ....
fighters:
  - {name: Ann, side: red, hot: 3, cool: 3, style: 1, at: A1}
  - {name: Bob, side: blue, hot: 3, cool: 3, style: 1, at: B1}
"""
COMMAND = [sys.executable, "-c", "from punchcity.cli import main; raise SystemExit(main())", "resolve"]


@pytest.fixture
def resolve(tmp_path, capsys):
    def run(content, *options):
        file = content
        if not isinstance(content, Path):
            file = tmp_path / "fight.yaml"
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main([str(file), *map(str, options)])
        return status, *capsys.readouterr()

    return run


def test_json_gives_the_book_s_result(resolve):
    status, out, err = resolve(BOOK, "--json")
    result = json.loads(out)
    assert (status, err, result["winner"], result["finished"]) == (0, "", "Рукастый", True)
    hps = [[fighter["hp"] for fighter in round["state"]["fighters"]] for round in result["rounds"]]
    assert hps == [[7, 9], [1, 4], [1, 0]]


def test_json_has_a_line_for_each_document_and_goes_on_after_a_bad_one(resolve):
    fights = [DUEL + "rounds: [{Ann: flurble}]\n", "a: [\n", DUEL + "edits: [{round: 1, end: Ann}]\n", DUEL]
    status, out, err = resolve("---\n".join(fights), "--json")
    misread, broken, ended, fresh = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert misread["error"].startswith("Round 1, Ann, line 6: ") and "flurble" in misread["error"]
    assert "not valid YAML" in broken["error"]
    assert (ended["winner"], ended["rounds"], len(ended["edits"])) == ("Ann", [], 1)
    assert fresh == {"winner": None, "finished": False, "rounds": []}


def test_the_language_follows_the_file_unless_it_is_given(resolve):
    assert "=== Раунд 3 ===" in resolve(BOOK)[1]
    assert "Victory by knockout: Рукастый!" in resolve(BOOK, "--lang", "en")[1]
    assert "=== Round 1 ===" in resolve(DUEL + "rounds: [{Ann: jab}]")[1]


def test_people_s_text_stays_text(resolve):
    out = resolve(DUEL + 'edits: [{round: 1, narration: "<i>{boo}</i>\\e[2J", end: <b>Bob</b> & Co}]')[1]
    assert "=== From the GM ===\n\n<i>{boo}</i>[2J\n" in out
    assert out.endswith("Victory: <b>Bob</b> & Co!\n")


def test_a_report_shows_no_loadout_and_no_seed(resolve):
    secret = DUEL.replace("stance: 1}", "stance: 1, loadout: 1. jab - hook - backfist}")
    assert resolve(secret.replace(" - backfist", "")) == resolve(DUEL)
    out = resolve(BRAWL + "seed: mystery\nrounds: [{Ann: attack Bob}]")[1]
    assert "mystery" not in out and "SHA-256" in out


def test_dice_without_a_seed_bring_a_warning(resolve):
    status, _, err = resolve(BRAWL + "rounds: [{Ann: attack Bob, Bob: rest}]")
    assert status == 0 and "no “seed”" in err


def test_a_forgotten_ruling_brings_a_warning(resolve):
    fight = DUEL + "rounds: [{Ann: 'interact: kick a chair'}]\n"
    assert resolve(fight)[2].startswith("Round 1, Ann: “kick a chair” has no entry")
    assert resolve(fight + "rulings: [{round: 1, fighter: Ann, refuse: true}]")[2] == ""


def test_a_near_miss_is_an_error_that_shows_the_likely_reading(resolve):
    status, out, err = resolve(BOOK.read_text("utf-8").replace("4, подсечка.", "4, подсчека"))
    assert (status, out) == (1, "")
    assert err.startswith("Раунд 1, Рукастый, строка 20: ")
    assert "подсечка" in err.lower().split("напишите:")[1]


def test_a_forgotten_dash_loses_no_order(resolve):
    err = resolve(DUEL + "rounds:\n  - Ann: jab\n    Ann: hook")[2]
    assert err.startswith("Round 1, line 8: “Ann” is already given on line 7.")


def test_a_fault_in_the_head_names_its_line_and_key(resolve):
    err = resolve(DUEL.replace("stance: 1}", "stance: 1, hp: many}"))[2]
    assert err == "Line 4 (fighters → 1 → hp): A whole number is needed here, not “many”.\n"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (Path("no/such.yaml"), "There is no file"),
        (Path("tests"), "is a folder"),
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "UTF-8"),
        (DUEL.encode("utf-16"), "UTF-8"),
        (DUEL.encode("utf-16-le"), "UTF-8"),
        ("Dear diary", "not a fight file"),
        ("system: chess", "Choose from: duel, brawl"),
    ],
)
def test_a_file_that_is_no_fight(resolve, content, words):
    status, out, err = resolve(content, "--lang", "en")
    assert (status, out) == (1, "") and words in err
    assert json.loads(resolve(content, "--lang", "en", "--json")[1]) == {"error": err.strip()}


def test_pictures_show_each_round_or_the_position_to_order_from(resolve, tmp_path):
    folder = tmp_path / "new" / "pictures"
    assert resolve(BOOK, "--pictures", folder)[0] == 0
    assert resolve(f"{BRAWL}---\n{BRAWL}rounds: [{{Ann: rest}}]", "--pictures", folder)[0] == 0
    names = ["fight-1-before-round-01", "fight-2-round-01", "round-01", "round-02", "round-03"]
    assert sorted(file.stem for file in folder.iterdir()) == names
    for file in folder.iterdir():
        with Image.open(file) as picture:
            assert picture.format == "PNG"


def test_pictures_that_cannot_be_saved(resolve):
    status, _, err = resolve(BOOK, "--lang", "en", "--pictures", BOOK / "pictures")
    assert status == 1 and "Pictures cannot be saved" in err


def test_the_process_reads_standard_input_and_needs_no_server(tmp_path):
    broken = {"DATABASE_URL": "none", "PUNCHCITY_DATA": str(tmp_path / "data"), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [COMMAND[0], "-X", "importtime", *COMMAND[1:], "-"],
        input=BOOK.read_bytes(),
        capture_output=True,
        env=os.environ | broken,
    )
    assert done.returncode == 0 and "Победа: Рукастый" in done.stdout.decode()
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "yaml" in imported and not imported & {"celery", "telegram", "psycopg", "environ"}
    assert not list(tmp_path.iterdir())


def test_a_closed_pipe_ends_the_process_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, BOOK], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_files_past_the_limits_are_refused_under_a_cap_on_memory(tmp_path):
    resource = pytest.importorskip("resource")

    def capped(file):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

        done = subprocess.run([*COMMAND, file, "--json"], capture_output=True, preexec_fn=cap)
        assert (done.returncode, done.stderr) == (1, b"")
        return [json.loads(line)["error"] for line in done.stdout.splitlines()]

    laughs = "- &n0 ha\n" + "".join(f"- &n{n + 1} [{f'*n{n}, ' * 10}]\n" for n in range(12))
    bombs = [
        laughs,
        "[" * 1_000_000,
        "- " * 500_000,
        "[" + "1," * 1_000_000 + "]",
        "{narration: b" + ",c" * 500_000,
    ]
    file = tmp_path / "bombs.yaml"
    file.write_text("\n---\n".join(bombs))
    words = ["too many values", "too deep", "too deep", "too many values", "too many values"]
    for word, error in zip(words, capped(file), strict=True):
        assert word in error
    os.truncate(file, MOST_BYTES * 100)
    assert capped(file) == ["The file is larger than 8 MB. Split it into several files."]
