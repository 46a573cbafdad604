"""The settings that wording needs. `punchcity resolve` runs on these alone."""

from pathlib import Path

LANGUAGE_CODE = "en"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LOCALE_PATHS = [Path(__file__).parent / "locale"]
