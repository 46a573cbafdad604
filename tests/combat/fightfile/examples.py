"""The examples that the manual shows."""

import re
from pathlib import Path


def examples(page, language="yaml"):
    return re.findall(f"^```{language}\n(.*?)^```", Path(page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
