"""A file that is brought to the wrong place is told what it is, and where it can go."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from rules.core.refusals import Refusal
from seaboard.library.files import LARGEST_FILE
from seaboard.transfer.reading import read_export
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples"
PICTURE = (ROOT / "docs/images/voyage.png").read_bytes()
EXPORT = (ROOT / "tests/seaboard/transfer/saved/format-1-wsim.json").read_bytes()
FLEET = (EXAMPLES / "fleet.csv").read_bytes()
TMX = b"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="hexagonal" width="2" height="1"
 tilewidth="32" tileheight="32"><layer id="1"><data encoding="csv">1,2</data></layer></map>"""
TMJ = {"height": 1, "layers": [], "orientation": "hexagonal", "tilewidth": 32, "type": "map"}


def zipped(*names):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "<x/>")
    return data.getvalue()


def database():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE tables (id)")
        return connection.serialize()


FILES = {
    "png": (PICTURE, "a picture", "Trace"),
    "large png": (PICTURE + bytes(LARGEST_FILE), "a picture", "Trace"),
    "jpeg": (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(40), "a picture", "Trace"),
    "svg": (b'<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>\n', "a picture", "Trace"),
    "tmx": (TMX, "a Tiled map", "Export As Image"),
    "tmx, undeclared": (TMX.partition(b"\n")[2], "a Tiled map", "Export As Image"),
    "tmx, bare": (b'<map version="1.10" orientation="hexagonal"/>', "a Tiled map", "Export As"),
    "tmx, with a comment": (TMX.replace(b"?>", b"?><!-- a > b -->"), "a Tiled map", "Export As"),
    "tmj": (json.dumps(TMJ).encode(), "a Tiled map", "Export As Image"),
    "xlsx": (zipped("[Content_Types].xml", "xl/workbook.xml"), "a spreadsheet", "CSV UTF-8"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "an Office file", "CSV UTF-8"),
    "docx": (zipped("[Content_Types].xml", "word/document.xml"), "a document", "briefing"),
    "pdf": (b"%PDF-1.7\n1 0 obj\n<<>>\nendobj\n%%EOF\n", "a PDF", "Trace"),
    "zip": (zipped("nile.json"), "an archive", "Unpack"),
    "scenario": ((EXAMPLES / "wsim.json").read_bytes(), "a scenario", "/editor/"),
    "design": ((EXAMPLES / "design.json").read_bytes(), "a ship design", "/shipyard/"),
    "fleet": (FLEET, "a fleet list", "Load a fleet list"),
    "utf-16 fleet": (FLEET.decode("utf-8-sig").encode("utf-16"), "a fleet list", "Load a fleet"),
    "export": (EXPORT, "an exported table", "/import/"),
    "large export": (EXPORT[:-1] + b" " * LARGEST_FILE + b"}", "an exported table", "/import/"),
    "record": (b'{"seaboard": "record", "title": "Nile"}', "a table's record", "/import/"),
    "backup": (database(), "a database or a backup", "seaboard restore"),
}
ROUTES = {
    "a scenario": "/api/drafts",
    "a ship design": "/api/designs",
    "a fleet list": "/api/fleets",
}
EXPORTS = "an exported table", "a table's record"
COMMANDS = {
    "validate": tuple(ROUTES),
    "simulate": ("a scenario",),
    "import": EXPORTS,
    "verify": EXPORTS,
    "restore": ("a database or a backup",),
}


@pytest.fixture(autouse=True)
def _without_rate_limits(settings):
    settings.SEABOARD_LIMITS = False


def others_than(*wanted):
    return [name for name, (_, kind, _) in FILES.items() if kind not in wanted]


def assert_named(name, refusal):
    _, kind, advice = FILES[name]
    assert f"That file looks like {kind}" in refusal
    assert advice in refusal


@pytest.mark.parametrize(
    ("wanted", "name"), [(wanted, name) for wanted in ROUTES for name in others_than(wanted)]
)
def test_an_upload_is_named(client, wanted, name):
    answer = client.post(ROUTES[wanted], FILES[name][0], "application/octet-stream").json()
    refusal = answer.get("error") or answer["fault"]

    assert_named(name, refusal)
    assert f"not {wanted}" in refusal


@pytest.mark.parametrize("name", others_than(*EXPORTS))
def test_an_import_is_named(name):
    with pytest.raises(Refusal) as refusal:
        read_export(FILES[name][0])

    assert_named(name, str(refusal.value))


@pytest.mark.parametrize(
    ("command", "name"),
    [(command, name) for command, wanted in COMMANDS.items() for name in others_than(*wanted)],
)
def test_a_commands_file_is_named(tmp_path, settings, command, name):
    settings.SEABOARD_DATA = tmp_path
    (tmp_path / "file").write_bytes(FILES[name][0])
    with pytest.raises(CommandError) as refusal:
        call_command(command, str(tmp_path / "file"))

    assert_named(name, str(refusal.value))


@pytest.mark.parametrize("title", ["BM", "P1 ", "GIF89a", "%PDF"])
def test_a_fleet_list_whose_title_begins_like_another_format_is_still_one(client, title):
    sound = f"{title} fleet\n{FLEET.decode('utf-8-sig')}"

    assert len(client.post("/api/fleets", sound, "text/csv").json()["ships"]) == 4
    dated = sound.replace("2+2+2", "2/2/2002")
    assert "Row 4, column K" in client.post("/api/fleets", dated, "text/csv").json()["error"]


def test_plain_text_is_not_taken_for_a_picture_by_two_letters(client):
    answer = client.post("/api/fleets", "BM fleet\nMars,74\n", "text/csv").json()

    assert "No header was found" in answer["error"]
