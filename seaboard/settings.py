"""Settings. Those that an operator can change are read from the environment."""

import re
import sys
from pathlib import Path

import environ
from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from django.utils.functional import lazy
from platformdirs import user_data_path

from seaboard.assets.files import ROOT, edition
from seaboard.config import environment
from seaboard.config.secret_key import ensure_secret_key

env = environ.Env()

SEABOARD_DATA = (
    Path(env.str("SEABOARD_DATA", "") or user_data_path("seaboard")).expanduser().resolve()
)
SEABOARD_URL: str = environment.public_url(env.str("SEABOARD_URL", ""))
SEABOARD_PROXIES = environment.proxy_networks(env.str("SEABOARD_PROXIES", ""))
SEABOARD_LIMITS: bool = env.str("SEABOARD_LIMITS", "on").lower() != "off"
REDIS_URL: str = environment.redis_url(env.str("REDIS_URL", ""))
SEABOARD_PASSWORD: str = environment.raw_variable("SEABOARD_PASSWORD").strip()
# A program sends the password in an HTTP header, which cannot hold a control character.
if re.search(r"[\x00-\x08\x0a-\x1f\x7f]", SEABOARD_PASSWORD):
    sys.exit("SEABOARD_PASSWORD must be one line of text, with no control characters")
SEABOARD_KEEP_DAYS: int | None = environment.whole_number(
    "SEABOARD_KEEP_DAYS", 1, environment.MOST_DAYS
)
SEABOARD_SECRET_KEY: str = environment.raw_variable("SEABOARD_SECRET_KEY")
SEABOARD_SHARED = False
"""Whether `serve --share` has let the local network in."""
SEABOARD_INTERFACE = "127.0.0.1"
"""The address that `serve` listens on."""

# The key is lazy, so that a command which needs none makes no data folder.
SECRET_KEY = SEABOARD_SECRET_KEY or lazy(ensure_secret_key, str)(SEABOARD_DATA)
DEBUG = False

STATIC_URL = f"/static/{edition()}/"

INSTALLED_APPS = ["lucide", "rules", "seaboard", "seaboard.tables"]
ROOT_URLCONF = "seaboard.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "seaboard.web.bodies.read_bodies",
    "django.middleware.csrf.CsrfViewMiddleware",
]
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # `seaboard.web.bodies` limits each route.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "OPTIONS": {"context_processors": ["seaboard.web.password.server_policy"]},
    }
]
USE_I18N = False
TIME_ZONE = "UTC"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": environment.database_settings(env.str("DATABASE_URL", ""), SEABOARD_DATA)}

ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
_PUBLIC_SCHEME, _, _PUBLIC_HOST = SEABOARD_URL.partition("://")
if SEABOARD_URL:
    ALLOWED_HOSTS.append(split_domain_port(_PUBLIC_HOST)[0])
    CSRF_TRUSTED_ORIGINS = [SEABOARD_URL]
CSRF_FAILURE_VIEW = "seaboard.web.error_pages.csrf_failure"

if _PUBLIC_SCHEME == "https":
    MIDDLEWARE = [
        "seaboard.web.tls.choose_redirects",
        MIDDLEWARE[0],
        "seaboard.web.tls.resolve_scheme",
        *MIDDLEWARE[1:],
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ]
    SECURE_PROXY_SSL_HEADER = ("seaboard.scheme", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _PUBLIC_HOST
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    CSRF_COOKIE_SECURE = True

    # The default is an hour, so that a mistake is soon undone.
    _HSTS = environment.whole_number("SEABOARD_HSTS_SECONDS", 0, environment.MOST_DAYS * 86_400)
    SECURE_HSTS_SECONDS = 3600 if _HSTS is None else _HSTS
    # These two ask HSTS to cover subdomains, and to be preloaded. Other names are not ours to bind.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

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
        "seaboard.ops": {"level": "INFO"},
    },
}
