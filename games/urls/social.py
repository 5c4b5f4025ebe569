from django.urls import path

from games.views import social

urlpatterns = [
    path("blocked/", social.blocked_people, name="blocked_people"),
    path("notices/<int:pk>/read/", social.read_notice, name="read_notice"),
    path("t/<str:code>/", social.at_table, name="social_state"),
    path("t/<str:code>/block/", social.block, name="social_block"),
    path("t/<str:code>/report/", social.report, name="social_report"),
]
