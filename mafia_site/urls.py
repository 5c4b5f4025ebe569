from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe
from django.views.generic import RedirectView

from mafia_site.catalog import catalog
from mafia_site.health import healthz
from mafia_site.metrics import metrics

# Staff log in through allauth too, which limits guesses.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

# One address serves every language, so a browser keeps its copy and asks whether that is still the right one.
script_words = cache_control(no_cache=True)(conditional_page(require_safe(catalog)))

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    # Asked for by pages that name no icon, such as the admin's.
    path("favicon.ico", RedirectView.as_view(url="/static/img/icon-192.png")),
    path("admin/", admin.site.urls),
    path("accounts/", include("allauth.urls")),
    path("i18n/catalog.js", script_words, name="javascript-catalog"),
    path("i18n/catalog/<slug:part>.js", script_words, name="script-words"),
    path("i18n/", include("django.conf.urls.i18n")),
    path("", include("accounts.urls")),
    path("clubs/", include("games.clubs.urls")),
    path("clubs/", include("games.clubs.evenings.urls")),
    path("clubs/<int:club_id>/tournaments/", include("games.clubs.tournaments.urls")),
    path("", include("games.urls")),
]
