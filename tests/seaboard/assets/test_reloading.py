"""`serve --dev` shows a changed script or style on the next reload."""

import gzip
import re
import shutil
import sys

import pytest

from tests.support.server import ROOT, Server

WITH_DEV_FLAG = "import sys; from seaboard.cli import main; sys.argv.append('--dev'); main()"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the project, whose files the tests may edit."""
    tree = tmp_path_factory.mktemp("checkout")
    for folder in ("rules", "seaboard", "static", "templates"):
        shutil.copytree(ROOT / folder, tree / folder, ignore=shutil.ignore_patterns("*.pyc.*"))
    shutil.copy(ROOT / "manage.py", tree)
    return tree


@pytest.fixture(scope="module")
def server(checkout):
    program = [sys.executable, "-c", WITH_DEV_FLAG]
    with Server(checkout / "data", program, PYTHONPATH=str(checkout)) as running:
        yield running


def get(server, path):
    with server.fetch(path, headers={"Accept-Encoding": "gzip"}) as response:
        assert response.status == 200
        body = response.read()
        return (gzip.decompress(body) if response.headers["Content-Encoding"] else body).decode()


def linked_files(server):
    """Load the home page, and return the text of each of its scripts and styles by address."""
    paths = re.findall(r'"(/static/[^"]+\.(?:js|css))"', get(server, "/"))
    return {path: get(server, path) for path in paths}


def prepend(file, line):
    file.write_text(f"{line}\n{file.read_text('utf-8')}", "utf-8")


@pytest.mark.parametrize(
    ("name", "line"),
    [("js/lib/dom.js", "const edited = 1;"), ("css/base.css", ".edited { top: 0; }")],
)
def test_an_edit_is_served_at_an_address_that_no_browser_has_cached(checkout, server, name, line):
    before = linked_files(server)
    prepend(checkout / "static" / name, line)
    after = linked_files(server)

    assert line in "".join(after.values())
    assert not before.keys() & after.keys()
    assert linked_files(server) == after


def test_a_new_script_is_bundled_and_a_deleted_one_is_gone(checkout, server):
    linked_files(server)
    script, added = checkout / "static/js/pages/home.js", checkout / "static/js/pages/added.js"
    original = script.read_bytes()

    added.write_text("export const wasAdded = 1;\n")
    prepend(script, 'import "./added.js";')
    assert "wasAdded" in "".join(linked_files(server).values())

    script.write_bytes(original)
    added.unlink()
    with server.fetch("/static/js/pages/added.js") as response:
        assert response.status == 404


def test_the_server_recovers_once_a_missing_sheet_is_written(checkout, server):
    prepend(checkout / "static/css/base.css", '@import "missing.css";')
    with server.fetch("/") as response:
        assert response.status == 500
    assert "missing.css" in server.errors

    (checkout / "static/css/missing.css").write_text(".written { top: 0; }")
    assert ".written" in "".join(linked_files(server).values())


def test_without_the_flag_the_files_are_read_once(checkout, tmp_path):
    with Server(tmp_path, [sys.executable, str(checkout / "manage.py")]) as server:
        before = linked_files(server)
        prepend(checkout / "static/css/base.css", ".unread { top: 0; }")

        assert linked_files(server) == before
