"""The data folder, which only its owner may read."""

import secrets
from pathlib import Path

from filelock import FileLock


def secret_key(folder: Path) -> str:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        file.touch(mode=0o600)
        if not file.stat().st_size:
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text()
