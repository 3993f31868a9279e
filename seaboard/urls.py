from django.urls import include, path

from rules.reference import views as reference
from seaboard import referee, schemas, shipyard
from seaboard.tables.web import api, pages, watching

urlpatterns = [
    path("", pages.home, name="home"),
    path("previews/<path:scenario_id>", pages.preview, name="preview"),
    path("t/<slug:table_id>", pages.table, name="table"),
    path("join/<slug:invite>", pages.join, name="join"),
    path("seat/<slug:token>", pages.seat, name="seat"),
    path("watch/<slug:invite>", watching.watch, name="watch"),
    path("t/<slug:table_id>/screen", watching.screen, name="screen"),
    path("t/<slug:table_id>/replay", watching.replay),
    path("t/<slug:table_id>/report", watching.report),
    path(
        "report/<slug:table_id>/<int:number>/<slug:code>",
        watching.shared_report,
        name="shared-report",
    ),
    path("rules/", reference.index, name="rules"),
    path("rules/search", reference.search, name="search"),
    path("rules/<slug:game_id>/", reference.book, name="reference"),
    path("rules/<slug:game_id>/aid", reference.aid, name="aid"),
    path("shipyard/", shipyard.page, name="shipyard"),
    path("", include("seaboard.editor.urls")),
    path("", include("seaboard.transfer.urls")),
    path("schemas/<slug:name>.json", schemas.published),
    path("healthz", api.health),
    path("api/ask", referee.ask),
    path("api/designs", shipyard.designs),
    path("api/fleets", shipyard.fleets),
    path("api/scenarios", api.scenarios),
    path("api/tables", api.tables),
    path("api/join", api.join),
    path("api/tables/<slug:table_id>", api.state),
    path("api/tables/<slug:table_id>/commands", api.commands),
    path("api/tables/<slug:table_id>/preview", api.preview),
    path("api/tables/<slug:table_id>/advice", api.advice),
    path("api/tables/<slug:table_id>/log", api.log),
    path("api/tables/<slug:table_id>/links", api.links),
    path("api/tables/<slug:table_id>/whispers", api.whispers),
    path("api/tables/<slug:table_id>/pieces", api.pieces),
    path("api/tables/<slug:table_id>/battles", api.battles),
    path("api/tables/<slug:table_id>/replay", api.replay),
]

handler400 = "seaboard.tables.web.errors.bad_request"
handler403 = "seaboard.tables.web.errors.forbidden"
handler404 = "seaboard.tables.web.errors.not_found"
handler500 = "seaboard.tables.web.errors.server_error"
