"""The state file and the uploaded files."""

import hashlib
import logging
from pathlib import Path

import msgspec

from bot.playground.state import Json, State

logger = logging.getLogger(__name__)

# More ids than can be given out between two saves: after a crash, none is given out again.
CRASH_GAP = 100_000
MAX_FILES = 2000


class Storage:
    def __init__(self, folder: Path) -> None:
        self._state_file = folder / "chats.json"
        self._files = folder / "files"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._files.mkdir(exist_ok=True)

    def load(self) -> State:
        try:
            state = msgspec.json.decode(self._state_file.read_bytes(), type=State)
        except FileNotFoundError:
            return State()
        except msgspec.DecodeError:
            aside = self._state_file.replace(self._state_file.with_suffix(".broken"))
            logger.warning("The playground's chats could not be read. They start anew; see %s", aside)
            return State()
        if not state.closed_cleanly:
            state.last_serial += CRASH_GAP
            state.last_update_id += CRASH_GAP
            for chat in state.chats.values():
                chat.last_message_id += CRASH_GAP
        state.closed_cleanly = False
        return state

    def save(self, state: State) -> None:
        draft = self._state_file.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(state))
        draft.replace(self._state_file)

    def path(self, file_id: str) -> Path:
        return self._files / file_id

    def add_file(self, state: State, content: bytes, facts: Json) -> Json:
        file_id = hashlib.sha256(content + msgspec.json.encode(facts)).hexdigest()[:32]
        if state.files.pop(file_id, None) is None:
            self.path(file_id).write_bytes(content)
        ids = {"file_id": file_id, "file_unique_id": file_id[:16]}
        state.files[file_id] = facts | ids | {"file_size": len(content)}
        if len(state.files) > MAX_FILES:
            oldest = next(iter(state.files))
            del state.files[oldest]
            self.path(oldest).unlink(missing_ok=True)
        return state.files[file_id]
