from django.urls import path

from seaboard.transfer import views

urlpatterns = [
    path("import/", views.import_page, name="import"),
    path("import/replay/<slug:ruleset>", views.recorded_replay),
    path("t/<slug:table_id>/export", views.export),
    path("api/import", views.import_table),
    path("api/tables/<slug:table_id>/export", views.export),
]
