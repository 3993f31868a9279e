"""Every route of the site, and the pages that Django shows for its errors."""

from django.urls import path

from rules.reference import views as reference
from seaboard.web import api, editor, home, pages, replay_pages, shipyard, transfer

urlpatterns = [
    path("", home.home, name="home"),
    path("previews/<path:scenario_id>", home.preview, name="preview"),
    path("t/<slug:table_id>", pages.table, name="table"),
    path("join/<slug:invite>", pages.join, name="join"),
    path("seat/<slug:token>", pages.seat, name="seat"),
    path("watch/<slug:invite>", replay_pages.watch, name="watch"),
    path("t/<slug:table_id>/screen", replay_pages.screen, name="screen"),
    path("t/<slug:table_id>/replay", replay_pages.replay),
    path("t/<slug:table_id>/report", replay_pages.report),
    path(
        "report/<slug:table_id>/<int:number>/<slug:code>",
        replay_pages.shared_report,
        name="shared-report",
    ),
    path("rules/", reference.index, name="rules"),
    path("rules/search", reference.search, name="search"),
    path("rules/<slug:game_id>/", reference.book, name="reference"),
    path("rules/<slug:game_id>/aid", reference.aid, name="aid"),
    path("shipyard/", shipyard.page, name="shipyard"),
    path("editor/", editor.editor, name="editor"),
    path("import/", transfer.import_page, name="import"),
    path("import/replay/<slug:ruleset>", transfer.recorded_replay),
    path("t/<slug:table_id>/export", transfer.export),
    path("schemas/<slug:name>.json", api.schema),
    path("healthz", api.health),
    path("api/ask", api.ask),
    path("api/designs", shipyard.designs),
    path("api/fleets", shipyard.fleets),
    path("api/scenarios", api.scenarios),
    path("api/scenarios/<path:scenario_id>", editor.shipped_scenario),
    path("api/drafts", editor.check_draft),
    path("api/drafts/drawn", editor.lay_out_draft),
    path("api/drafts/preview", editor.preview_draft),
    path("api/import", transfer.import_table),
    path("api/tables", api.tables),
    path("api/join", api.join),
    path("api/tables/<slug:table_id>", api.state),
    path("api/tables/<slug:table_id>/commands", api.commands),
    path("api/tables/<slug:table_id>/preview", api.preview),
    path("api/tables/<slug:table_id>/advice", api.advice),
    path("api/tables/<slug:table_id>/log", api.log),
    path("api/tables/<slug:table_id>/links", api.links),
    path("api/tables/<slug:table_id>/whispers", api.whispers),
    path("api/tables/<slug:table_id>/pieces", api.gm_controls),
    path("api/tables/<slug:table_id>/battles", api.battles),
    path("api/tables/<slug:table_id>/replay", api.replay),
    path("api/tables/<slug:table_id>/export", transfer.export),
]

handler400 = "seaboard.web.error_pages.bad_request"
handler403 = "seaboard.web.error_pages.forbidden"
handler404 = "seaboard.web.error_pages.not_found"
handler500 = "seaboard.web.error_pages.server_error"
