from django.urls import path

from games.views import setup_editor, setups

urlpatterns = [
    path("setup/", setups.shared_setup, name="setup"),
    path("setups/", setups.setup_list, name="setups"),
    path("setups/new/", setup_editor.new_setup, name="new_setup"),
    path("setups/<str:key>/", setups.saved_setup, name="saved_setup"),
    path("setups/<str:key>/edit/", setup_editor.edit_saved, name="edit_setup"),
    path("setups/<str:key>/rename/", setups.rename, name="rename_setup"),
    path("setups/<str:key>/delete/", setups.delete, name="delete_setup"),
    path("setups/<str:key>/report/", setups.report, name="report_setup"),
]
