from django.urls import path

from games.views import account, portraits, profiles, replays

urlpatterns = [
    path("leaderboard/", profiles.leaderboard, name="leaderboard"),
    path("players/<int:pk>/", profiles.profile, name="profile"),
    path("players/<int:pk>/games/", profiles.history, name="history"),
    path("games/<int:game_id>/", replays.replay, name="replay"),
    path("games/<int:game_id>/scoresheet/", replays.download_scoresheet, name="scoresheet"),
    path("games/<int:game_id>/void/read/", replays.read_void, name="read_void"),
    path("t/<str:code>/result/", replays.summary, name="table_result"),
    path("shop/", account.shop_page, name="shop"),
    path("accounts/settings/", account.account_settings, name="account_settings"),
    path("accounts/portrait/", portraits.portrait, name="portrait"),
    path("accounts/export/", account.export_data, name="account_export"),
]
