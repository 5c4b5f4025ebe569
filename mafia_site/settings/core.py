from . import env

DEBUG = env.flag("MAFIA_DEBUG")

INSTALLED_APPS = [
    "mafia_site",
    "games",
    "games.clubs",
    "games.clubs.evenings",
    "games.clubs.tournaments",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "mafia_site.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "mafia_site.security.trust_only_proxies",
    "mafia_site.security.known_hosts_only",
    "django.middleware.security.SecurityMiddleware",
    "mafia_site.security.content_security_policy",
    "mafia_site.assets.AssetMiddleware",
    "mafia_site.pages.few_at_once",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "mafia_site.pages.in_one_thread",
]

ROOT_URLCONF = "mafia_site.urls"
ASGI_APPLICATION = "mafia_site.asgi.application"
TIME_ZONE = "UTC"
