"""Django's settings, all from the environment. With none set, Diorama runs on SQLite in its data folder."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from projects.config import environment

DATA_DIR = environment.data_dir()
WEB_DIR = Path(__file__).resolve().parents[1] / "web"
SITE_URL = environment.site_url()
REDIS_URL = environment.redis_url()
LIMITS = environment.limits()
OPEN_SIGN_UP = environment.switch("DIORAMA_OPEN_SIGN_UP")
METRICS_TOKEN = os.environ.get("DIORAMA_METRICS_TOKEN") or None

DEBUG = False
SECRET_KEY = environment.secret_key(DATA_DIR)
ALLOWED_HOSTS = [str(urlsplit(SITE_URL).hostname), "localhost", "127.0.0.1", "[::1]"] if SITE_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []

INSTALLED_APPS = [
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "projects.teams",
    "projects.origins",
    "projects.store",
    "projects.notes",
    "projects.history",
    "projects.jobs",
    "projects.cli",
]
MIDDLEWARE = [
    "projects.monitoring.requests.noting_requests",
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "projects.api.errors.WrongMethodMiddleware",
]
if SITE_URL:
    MIDDLEWARE.insert(1, "projects.api.host_names.HostNameMiddleware")
SILENCED_SYSTEM_CHECKS = [
    "admin.E409",  # The admin applies the middleware for messages to its own views.
    # HSTS for subdomains, and preloading it, would bind a studio's other sites. That is not Diorama's to decide.
    "security.W005",
    "security.W021",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [WEB_DIR.parent / "admin" / "templates"],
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
STATIC_URL = "/static/"
LOGIN_REDIRECT_URL = "/admin/"
ROOT_URLCONF = "projects.config.urls"
TIME_ZONE = "UTC"
USE_I18N = False

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
STORAGES = {"default": environment.file_storage(DATA_DIR)}
DATA_UPLOAD_MAX_MEMORY_SIZE = LIMITS.command_bytes
DATA_UPLOAD_MAX_NUMBER_FILES = LIMITS.upload_files
DATA_UPLOAD_MAX_NUMBER_FIELDS = LIMITS.upload_files + 1000  # Each file of an import comes with its path.
FILE_UPLOAD_HANDLERS = ["projects.api.spool.OneSpoolHandler"]

AUTH_USER_MODEL = "teams.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
# Cookies ignore ports, so Django's usual names would collide with other projects on localhost.
SESSION_COOKIE_NAME = "diorama_session"
CSRF_COOKIE_NAME = "diorama_csrf"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = bool(SITE_URL and SITE_URL.startswith("https://"))
if SECURE_SSL_REDIRECT:
    # From any sender: a forged one spares only the forger a redirect, and an unknown proxy would redirect for ever.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^(healthz|livez|metrics)$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    # The core Redis layer closes idle connections and runs out of them; the pub/sub layer does not.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "diorama"},
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 2, "socket_timeout": 5, "max_retries": 0}
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "projects.jobs.folder_broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": DATA_DIR / "queue",
        "data_folder_out": DATA_DIR / "queue",
        "control_folder": DATA_DIR / "queue" / "control",
        "polling_interval": 0.05,
    }
CELERY_TASK_DEFAULT_QUEUE = "diorama"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# It affects only tasks that are acknowledged late, which ours are not. Without it, Celery warns at each outage.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# With a prefetch limit, a thread pool acknowledges only between polls, and a burst of jobs waits seconds for that.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0

LOG_FORMAT = environment.choice("DIORAMA_LOG_FORMAT", "text", "json")
LOG_LEVEL = environment.choice("DIORAMA_LOG_LEVEL", "WARNING", "DEBUG", "INFO", "ERROR", "CRITICAL")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"class": "projects.monitoring.log_lines.JsonFormatter"},
        "text": {
            "class": "projects.monitoring.log_lines.OneLineFormatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        },
    },
    "filters": {
        "unexpected": {"()": "projects.monitoring.log_lines.NotUnavailable"},
        "seldom": {"()": "projects.monitoring.log_lines.Seldom"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT}},
    "root": {"handlers": ["console"], "level": LOG_LEVEL},
    "loggers": {
        # Each would add a line for every request, socket, job or connection that is taken from the pool.
        **{name: {"level": "WARNING"} for name in ("celery", "psycopg", "uvicorn", "botocore") if LOG_LEVEL == "INFO"},
        "django.request": {"level": "ERROR", "filters": ["unexpected"]},
        "psycopg.pool": {"filters": ["seldom"]},
        # It prints a traceback each second while Redis is away, and at shutdown. Rooms report that in one line.
        "channels_redis": {"level": "CRITICAL"},
    },
}
