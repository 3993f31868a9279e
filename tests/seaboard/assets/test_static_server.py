import gzip
import posixpath
import re

from seaboard.assets.files import assets, edition
from tests.support.server import ROOT

SCRIPT = (ROOT / "static/js/lib/dom.js").read_bytes()


def test_an_asset_of_this_edition_is_compressed_and_kept(server):
    headers = {"Accept-Encoding": "gzip, br"}
    with server.fetch(f"/static/{edition()}/js/lib/dom.js", headers=headers) as response:
        assert gzip.decompress(response.read()) == SCRIPT
        assert "javascript" in response.headers["Content-Type"]
        assert "immutable" in response.headers["Cache-Control"]


def test_an_asset_of_another_edition_or_none_is_not_kept(server):
    for path in ("/static/js/lib/dom.js", "/static/0123abcd/js/lib/dom.js"):
        with server.fetch(path) as response:
            assert (response.read(), response.headers["Cache-Control"]) == (SCRIPT, "no-cache")


def test_a_sheet_comes_with_those_that_it_imports():
    sheet = assets()["css/table/index.css"].source

    assert (ROOT / "static/css/chart/surface.css").read_bytes() in sheet
    assert b"@import" not in sheet


def test_a_sheets_pictures_are_found_from_every_sheet_that_imports_it():
    pictures = {
        posixpath.normpath(f"{name}/../{path}")
        for name, asset in assets().items()
        if name.endswith(".css")
        for path in re.findall(r'url\("(?!#|data:)(.*?)"', asset.source.decode())
    }

    assert pictures
    assert pictures <= assets().keys()


def test_only_assets_are_served(server):
    for path in ("/static/", "/static/js", "/static/../manage.py", "/js/lib/dom.js"):
        with server.fetch(path) as response:
            assert response.status == 404
