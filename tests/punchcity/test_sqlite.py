from contextlib import closing

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from punchcity.sqlite3 import base


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    options = {"transaction_mode": "IMMEDIATE", "timeout": 0.05}
    database = {"ENGINE": "punchcity.sqlite3", "NAME": tmp_path / "club", "OPTIONS": options}
    with django_db_blocker.unblock():
        yield lambda: closing(ConnectionHandler({"default": database})["default"])


def begin(connection):
    connection.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_writer_holds_the_turn_until_his_transaction_ends(connect, tmp_path, ending):
    turn = base._turns[str(tmp_path / "club")]
    with connect() as first, connect() as second:
        begin(first)
        with pytest.raises(OperationalError, match="locked"):
            begin(second)
        assert turn.locked()
        getattr(first, ending)()
        assert not turn.locked()
