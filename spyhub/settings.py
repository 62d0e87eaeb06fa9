"""Django's settings, derived from the environment. docs/hosting.md lists what operators may set."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.http.request import split_domain_port

from spyhub import environment

# Lets annotations such as ModelAdmin[Table] run.
django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
REDIS_URL = environment.redis_url()
PUBLIC_URL = environment.public_url()
BOT_PAUSE = environment.bot_pause()
RATE_LIMITS = environment.rate_limits()
EXTRA_GAMES = environment.extra_games()
METRICS_TOKEN = environment.metrics_token()
# `serve` fills this in when it listens beyond this machine.
LAN_URL = ""
# For links in mail when no better address is known. `serve` puts its own port in.
LOCAL_URL = "http://127.0.0.1:8000"

DEBUG = False
SECRET_KEY = environment.secret_key(DATA_DIR)
ROOT_URLCONF = "spyhub.urls"
ASGI_APPLICATION = "spyhub.asgi.application"
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

INSTALLED_APPS = [
    "spyhub",
    "accounts",
    "games.common",
    "games.jobs",
    "games.tables",
    "games.notifications",
    "games.ratings",
    "games.campaigns",
    "games.lobby",
    "games.moderation",
    "games.privacy",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "ninja",
    "spyhub.admin_config.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    # As applications, so that Django finds the templates and static files beside each.
    *EXTRA_GAMES,
]

# How apps take part in the work of the apps below them.
JOB_KINDS = "spyhub.wiring.JOB_KINDS"
TABLE_EXTENSIONS = "spyhub.wiring.TABLE_EXTENSIONS"
GUEST_MERGE_STEPS = "spyhub.wiring.GUEST_MERGE_STEPS"
# What a table can be part of.
COMPETITION_MODEL = "campaigns.Campaign"

MIDDLEWARE = [
    # For the API and the pages.
    "accounts.middleware.prepare_request",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "spyhub.serving.api_lane.skip_page_middleware",
    # For the pages alone.
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.notifications.middleware.PushSubscriptionMiddleware",
    "games.tables.views.shared_seats.SharedSeatsMiddleware",
    "accounts.auth.sessions.SessionRenewalMiddleware",
    "accounts.preferences.time_zones.TimeZoneMiddleware",
    "games.moderation.middleware.SuspensionMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.player_and_site",
                "accounts.context_processors.mail_status",
                "games.tables.views.context_processors.page_context",
                "games.moderation.context_processors.cases_due",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Spanish")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_HTTPONLY = True
TIME_ZONE = "UTC"

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    # Monitors and scripts on the same machine reach these without passing the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$", r"^api/"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS binds this host only. Subdomains and the browsers' preload list are for the domain's
    # owner to decide on, since undoing either takes months.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
else:
    # Browsers ignore this header over plain HTTP, and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["accounts.auth.hashers.BoundedArgon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# A guest is nothing but a session, and a slow game lasts months.
SESSION_COOKIE_AGE = 365 * 24 * 3600
LOGIN_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "games.notifications.account_mail.QueuedMailAdapter"
ACCOUNT_FORMS = {
    "signup": "accounts.forms.account.SignupForm",
    "reset_password": "accounts.forms.account.ResetPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.ACCOUNT_NAME_VALIDATORS"
ACCOUNT_EMAIL_VERIFICATION = "optional"
# An address that another account lists is accepted like any other, so no form tells who has it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.email_addresses.ResetTokenGenerator"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# Limits by address are generous, because a whole party shares one.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "120/m/ip",
    "login": "240/m/ip",
    "login_failed": "120/m/ip,10/5m/key",
    "reset_password": "60/m/ip",
    "resets_to_address": "8/d/key",
    # allauth's own limit is by address alone, so a stranger's typo would cost its owner their link.
    "confirm_email": None,
    "confirmations_by_account": "1/m/key,3/d/key,10/d/user,200/h/ip",
    "confirmations_to_mailbox": "6/d/key",
    "reset_password_from_key": "120/m/ip",
}
MFA_ADAPTER = "accounts.auth.adapter.TwoFactorAdapter"
# A site with no mail server can confirm nobody's address.
MFA_ALLOW_UNVERIFIED_EMAIL = True
# A code from the half minute before or after, since phones' clocks drift.
MFA_TOTP_TOLERANCE = 1

globals().update(environment.mail())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.mail_sender(PUBLIC_URL)

CACHES: dict[str, Any] = {"default": {"BACKEND": "spyhub.cache.ProcessCache"}}
CHANNEL_LAYERS: dict[str, Any] = {}
if REDIS_URL:
    # The list-based RedisChannelLayer drops idle sockets under redis-py 8; pub/sub does not.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
    CACHES = {"default": {"BACKEND": "spyhub.cache.FallbackRedisCache", "LOCATION": REDIS_URL}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "spyhub.operations.logs.JsonFormatter"},
        "text": {"()": "spyhub.operations.logs.TextFormatter"},
    },
    "filters": {"outages": {"()": "spyhub.operations.logs.RedisOutageFilter"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": environment.log_format(),
            "filters": ["outages"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # At WARNING Django logs every refused request.
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "spyhub": {"level": "INFO"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
