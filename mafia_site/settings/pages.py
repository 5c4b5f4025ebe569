"""Templates, static files and languages."""

from pathlib import Path

from .core import DEBUG

_package = Path(__file__).resolve().parent.parent
# A wheel carries templates and static files inside the package. A checkout has them beside it.
MAFIA_CHECKOUT = not (_package / "templates").is_dir()
_root = _package.parent if MAFIA_CHECKOUT else _package

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_root / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context_processors.person",
                "accounts.context_processors.mail",
                "games.context_processors.moderation",
            ],
            # Naming the loaders turns Django's template cache off, so that edits show at once.
            "loaders": ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
            if DEBUG
            else None,
        },
        "APP_DIRS": not DEBUG,
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_root / "static"]
# mafia_site.assets finds each file when it is asked for, so WhiteNoise has nothing to scan at start-up.
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = False
WHITENOISE_MAX_AGE = 0
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "mafia_site.assets.AssetStorage"},
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [_package / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
