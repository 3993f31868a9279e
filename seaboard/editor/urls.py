from django.urls import path

from seaboard.editor import views

urlpatterns = [
    path("editor/", views.editor, name="editor"),
    path("api/scenarios/<path:scenario_id>", views.shipped),
    path("api/drafts", views.check),
    path("api/drafts/drawn", views.drawn),
    path("api/drafts/preview", views.preview),
]
