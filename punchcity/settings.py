"""Settings come from the environment, or from `.env` in the current folder."""

import re
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ

from punchcity import environment
from punchcity.data import secret_key
from punchcity.language import LANGUAGE_CODE, LANGUAGES, LOCALE_PATHS  # noqa: F401
from punchcity.logs import is_news

environment.load(Path(".env"))

DATA = Path(environment.text("PUNCHCITY_DATA") or "data").expanduser().resolve()
HOST: str = environment.text("PUNCHCITY_HOST") or "127.0.0.1"
PORT: int = environment.number("PUNCHCITY_PORT", 8000, most=65535)
PUBLIC_URL: str = (
    environment.origin("PUNCHCITY_URL", "https://club.example.org") or f"http://127.0.0.1:{PORT}"
)
OWNERS: list[int] = environment.telegram_ids("PUNCHCITY_OWNERS")
BACKUPS_KEPT: int = environment.number("PUNCHCITY_BACKUPS_KEPT", 7, most=1000)
TELEGRAM_BOT_TOKEN: str = environment.token("TELEGRAM_BOT_TOKEN")
TELEGRAM_API_URL: str = (
    environment.web_address("TELEGRAM_API_URL", "http://127.0.0.1:8081") or "https://api.telegram.org"
)
TELEGRAM_PROXY: str = environment.proxy("TELEGRAM_PROXY")
FLOOD_LIMITS: bool = environment.switch("PUNCHCITY_FLOOD_LIMITS", bool(TELEGRAM_BOT_TOKEN))
DATABASE_URL: str = environment.url(
    "DATABASE_URL", "postgres://user:password@host:5432/name", "postgres", "postgresql", "sqlite"
)
REDIS_URL: str = environment.url("REDIS_URL", "redis://host:6379/0", "redis", "rediss", "redis+socket")
PLAYGROUND: bool = not TELEGRAM_BOT_TOKEN and not DATABASE_URL

try:
    SECRET_KEY = secret_key(DATA)
except OSError as error:
    raise environment.BadSetting(
        f"Cannot keep data in {DATA}: {error.strerror}. Set PUNCHCITY_DATA to a folder of your own."
    ) from None
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", re.sub(r":\d+$", "", urlsplit(PUBLIC_URL).netloc)]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600

if DATABASE_URL:
    database = environ.Env.db_url_config(DATABASE_URL)
else:
    # The playground's people never mix with real ones.
    name = "punchcity.sqlite3" if TELEGRAM_BOT_TOKEN else "playground.sqlite3"
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA / name}
if database["ENGINE"].endswith("sqlite3"):
    database["ENGINE"] = "punchcity.sqlite3"
    database["CONN_MAX_AGE"] = None
    database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # Each thread has a page cache of its own, and the system caches the file anyway.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-500",
    }
else:
    database["CONN_HEALTH_CHECKS"] = True
    database["OPTIONS"] = {
        # Left alone, the pool doubles its pause between tries for minutes after an outage.
        "pool": {"min_size": 1, "max_size": 20, "timeout": 5, "reconnect_timeout": 4},
        "connect_timeout": 5,
        # Planning the same few queries anew was half of PostgreSQL's work.
        "server_side_binding": True,
        "prepare_threshold": 5,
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
    "punchcity.health.middleware",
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
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "admin/desk/locked.html"

SILENCED_SYSTEM_CHECKS = [
    "axes.W006",
    # They ask to force HTTPS on every subdomain, for good. The host's other sites are not ours to bind.
    "security.W005",
    "security.W021",
]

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
    "filters": {"news": {"()": "django.utils.log.CallbackFilter", "callback": is_news}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["news"]},
        "psycopg": {"level": "ERROR"},  # its warnings come with every try, and may quote a row
        "telegram": {"level": "CRITICAL"},  # it quotes an answer that it cannot parse, orders and all
        "punchcity": {"level": "INFO"},
        "combat": {"level": "INFO"},
        "bot": {"level": "INFO"},
    },
}
