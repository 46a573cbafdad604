"""A club's life on real processes: a backup in mid-fight, a move to PostgreSQL, a restore under the bot."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import yaml

from tests.club import book_duel, book_orders, eventually
from tests.people import running_telegram
from tests.process import environment, punchcity
from tools.servers import free_port

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())["services"]


def test_a_backup_taken_in_mid_fight_is_played_to_the_end_on_postgresql(tmp_path, postgres, redis):
    with running_telegram() as telegram, ExitStack() as stack:
        telegram.patience = 60
        backup = tmp_path / "club.jsonl.gz"
        old = {
            "TELEGRAM_BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": telegram.url,
            "PUNCHCITY_FLOOD_LIMITS": "off",
            "PUNCHCITY_PORT": str(free_port()),
        }
        new = old | {
            "PUNCHCITY_DATA": "new",
            "DATABASE_URL": postgres.new_database("moved"),
            "REDIS_URL": redis.url(),
        }

        def run(settings, *arguments):
            with punchcity(tmp_path, *arguments, **settings) as process:
                assert process.finish() == 0, process.lines

        with punchcity(tmp_path, **old) as first:
            first.line_with("is ready")
            anna, boris, club = book_duel(telegram)
            for person, order in zip((anna, boris), book_orders(1), strict=True):
                person.say(order)
            for person in (anna, boris):
                person.expect("Round 2 ·")
            anna.say(book_orders(2)[0])
            anna.expect("Order accepted")
            run(old, "backup", backup)
            boris.say(book_orders(2)[1])
            for person in (anna, boris):
                person.expect("Round 3 ·")

        anna.say(book_orders(3)[0])  # for a round that the restore takes away

        run(new, "restore", backup)
        parts = {
            name: stack.enter_context(punchcity(tmp_path, *SERVICES[name]["command"][1:], **new))
            for name in ("web", "bot", "worker", "heavy-worker", "beat")
        }
        for attempt in ("moved", "restored while it runs"):
            if attempt != "moved":
                run(new, "restore", backup, "--replace")
            for person in (anna, boris):
                person.expect("restored from a backup")
                person.expect("Round 2 ·", "Deadline")  # the prompt, not the announcement before it
            if attempt == "moved":
                anna.expect("too late")
            boris.say(book_orders(2)[1])  # Anna's order came in the backup
            for person, order in zip((anna, boris), book_orders(3), strict=True):
                person.expect("Round 3 ·")
                person.say(order)
            club.expect("Round 3: what happened", "1/10", "0/10")

        for name in parts:
            check = [word.replace("web", "127.0.0.1") for word in SERVICES[name]["healthcheck"]["test"][2:]]
            eventually(lambda c=check: subprocess.call([sys.executable, *c], env=environment(**new)) == 0, 30)
        for process in parts.values():
            process.terminate()
        assert [process.finish() for process in parts.values()] == [0] * len(parts)

    log = "\n".join(line for process in parts.values() for line in process.lines)
    assert "played round 3" in log and "waits for a restore" in log
    assert not any(secret in log for secret in (telegram.token, *book_orders(2), *book_orders(3)))
