"""Settings. Those that an operator can change are read from the environment."""

from pathlib import Path

import environ
from csp.constants import NONE, SELF
from django.utils.functional import lazy
from platformdirs import user_data_path

from seaboard import assets
from seaboard import setting_checks as checks
from seaboard.secret_key import kept_secret_key

env = environ.Env()

SEABOARD_DATA = (
    Path(env.str("SEABOARD_DATA", "") or user_data_path("seaboard")).expanduser().resolve()
)
SEABOARD_URL: str = env.str("SEABOARD_URL", "").rstrip("/")
SEABOARD_LIMITS: bool = env.str("SEABOARD_LIMITS", "on").lower() != "off"
REDIS_URL: str = checks.redis(env.str("REDIS_URL", ""))
SEABOARD_PASSWORD: str = checks.verbatim("SEABOARD_PASSWORD").strip()
SEABOARD_KEEP_DAYS: int | None = checks.whole_number("SEABOARD_KEEP_DAYS", 1, checks.MOST_DAYS)
SEABOARD_SECRET_KEY: str = checks.verbatim("SEABOARD_SECRET_KEY")
SEABOARD_SHARED = False
"""Set by `serve --share`."""

# Lazy, so that a command which needs no key makes no data folder.
SECRET_KEY = SEABOARD_SECRET_KEY or lazy(kept_secret_key, str)(SEABOARD_DATA)
DEBUG = False

STATIC_URL = f"/static/{assets.edition()}/"

INSTALLED_APPS = ["lucide", "rules", "seaboard", "seaboard.tables"]
ROOT_URLCONF = "seaboard.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [assets.ROOT / "templates"],
        "OPTIONS": {"context_processors": ["seaboard.operating.context.terms"]},
    }
]
USE_I18N = False
TIME_ZONE = "UTC"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": checks.database(env.str("DATABASE_URL", ""), SEABOARD_DATA)}

ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
if SEABOARD_URL:
    _PUBLIC = checks.public_address(SEABOARD_URL)
    ALLOWED_HOSTS.append(_PUBLIC.hostname or "")
    CSRF_TRUSTED_ORIGINS = [f"{_PUBLIC.scheme}://{_PUBLIC.netloc}"]
CSRF_FAILURE_VIEW = "seaboard.tables.web.errors.csrf_failure"

if SEABOARD_URL and _PUBLIC.scheme == "https":
    MIDDLEWARE = [
        "seaboard.operating.tls.choose_redirects",
        MIDDLEWARE[0],
        "seaboard.operating.tls.settle_scheme",
        *MIDDLEWARE[1:],
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ]
    SECURE_PROXY_SSL_HEADER = ("seaboard.scheme", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _PUBLIC.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    CSRF_COOKIE_SECURE = True

    # An hour is soon undone, and is too short for the browsers' preload list to accept.
    _HSTS = checks.whole_number("SEABOARD_HSTS_SECONDS", 0, checks.MOST_DAYS * 86_400)
    SECURE_HSTS_SECONDS = 3600 if _HSTS is None else _HSTS
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "img-src": [SELF, "data:", "blob:"],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": "seaboard.logs.RedactingFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "seaboard.operating": {"level": "INFO"},
    },
}
