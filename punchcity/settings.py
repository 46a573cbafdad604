"""Settings come from the environment, or from `.env` in the current folder."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ

from punchcity.data import secret_key
from punchcity.language import LANGUAGE_CODE, LANGUAGES, LOCALE_PATHS  # noqa: F401

env = environ.Env()
if Path(".env").is_file():
    env.read_env(".env", encoding="utf-8-sig", parse_comments=True)

DATA = Path(env.str("PUNCHCITY_DATA", "") or "data").expanduser().resolve()
HOST: str = env.str("PUNCHCITY_HOST", "").strip() or "127.0.0.1"
PORT: int = env.int("PUNCHCITY_PORT", 8000)
PUBLIC_URL: str = env.str("PUNCHCITY_URL", "").strip().rstrip("/") or f"http://127.0.0.1:{PORT}"
OWNERS: list[int] = env.list("PUNCHCITY_OWNERS", cast=int, default=[])
TELEGRAM_BOT_TOKEN: str = env.str("TELEGRAM_BOT_TOKEN", "").strip()
TELEGRAM_API_URL: str = env.str("TELEGRAM_API_URL", "").strip().rstrip("/") or "https://api.telegram.org"
TELEGRAM_PROXY: str = env.str("TELEGRAM_PROXY", "").strip()
FLOOD_LIMITS: bool = env.bool("PUNCHCITY_FLOOD_LIMITS", bool(TELEGRAM_BOT_TOKEN))
DATABASE_URL: str = env.str("DATABASE_URL", "").strip()
REDIS_URL: str = env.str("REDIS_URL", "").strip()

SECRET_KEY = secret_key(DATA)
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", urlsplit(PUBLIC_URL).hostname]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

if DATABASE_URL:
    database = env.db_url_config(DATABASE_URL)
else:
    # The playground's people never mix with real ones.
    name = "punchcity.sqlite3" if TELEGRAM_BOT_TOKEN else "playground.sqlite3"
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / name}
if database["ENGINE"].endswith("sqlite3"):
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    database["CONN_HEALTH_CHECKS"] = True
    database["OPTIONS"] = {
        "pool": {"min_size": 1, "max_size": 20, "timeout": 5},
        "connect_timeout": 5,
    } | database.get("OPTIONS", {})
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "combat",
    "bot",
    "punchcity",
    "combat.admin.apps.DeskConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "admin:index"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
# By account, not by address: behind a proxy all visitors share one. A login link works even in a lockout.
AXES_LOCKOUT_PARAMETERS = ["username"]
SILENCED_SYSTEM_CHECKS = ["axes.W006"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "admin/desk/locked.html"

DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # a map or an arena with all the interactions that it may have

ROOT_URLCONF = "punchcity.urls"

PROJECT = Path(__file__).parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel keeps the templates inside this package.
        "DIRS": [PROJECT / "templates" if (PROJECT / "templates").is_dir() else PROJECT.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "static/"
WHITENOISE_USE_FINDERS = True
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": "punchcity.logs.Discreet", "fmt": "%(asctime)s %(levelname)s %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "combat": {"level": "INFO"},
        "bot": {"level": "INFO"},
    },
}
