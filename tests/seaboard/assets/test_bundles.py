import json
import re
import subprocess
from graphlib import CycleError

import pytest

from seaboard.assets import bundles
from seaboard.assets.bundles import bundle, modules_of, wrap_module
from seaboard.assets.files import Asset, assets, edition
from tests.support.programs import need
from tests.support.server import ROOT

SCRIPTS = {
    "sums.js": """
        export const [ONE, TWO] = [1, 2];
        export const { three } = { three: 3 };
        export async function later() { return (await import(`./${"parts"}/late.js`)).late; }
        export class Tally {}
        const four = 4;
        export { four as FOUR };
        globalThis.runs = (globalThis.runs ?? 0) + 1;
    """,
    "parts/late.js": """
        import { TWO } from '../sums.js'
        export const late = [TWO, import.meta.url.split("/js/").at(-1)];
    """,
    "parts/index.js": """
        import { ONE } from "../sums.js";
        export { ONE, three as THREE } from "../sums.js";
        export * as sums from "../sums.js";
        export const doubled = 2 * ONE;
    """,
    "main.js": """
        import "./sums.js";
        import * as parts from "./parts/index.js";
        import {
          FOUR as four,
          later,
        } from "./sums.js";
        const names = [parts, parts.sums].map((each) => Object.keys(each).sort());
        console.log(JSON.stringify([names, parts.THREE, four, await later(), globalThis.runs]));
    """,
}


def paths_in(text):
    return set(re.findall(r'^"(.+)": \(async function', text, re.MULTILINE))


@pytest.fixture
def use_scripts(monkeypatch):
    def use(scripts):
        ours = {f"js/{path}": Asset(path, text.encode()) for path, text in scripts.items()}
        monkeypatch.setattr(bundles, "assets", lambda: ours)
        bundles.clear_bundle_caches()

    yield use
    bundles.clear_bundle_caches()


def test_bundled_modules_do_what_they_do_unbundled(use_scripts, tmp_path):
    scripts = {path: re.sub(r"(?m)^ {8}", "", text) for path, text in SCRIPTS.items()}
    use_scripts(scripts)
    files = {f"js/{path}": text for path, text in scripts.items()}
    files |= {"package.json": '{"type": "module"}'}
    files |= {bundles.RUNNER: (ROOT / "static" / bundles.RUNNER).read_text()}
    for name in ("bundle/~main.js", "bundle/main.js~parts/late.js"):
        files[name] = bundle(name).body.decode()
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    plain, bundled = (
        json.loads(subprocess.check_output([need("node"), tmp_path / name], timeout=60))
        for name in ("js/main.js", "bundle/~main.js")
    )
    assert bundled == plain
    assert plain[1:] == [3, 4, [2, "parts/late.js"], 1]


def test_every_script_can_be_bundled_and_exports_all_that_is_imported_from_it():
    paths = {name.removeprefix("js/") for name in assets() if name.endswith(".js")}
    assert modules_of(*paths) == paths

    modules = {path: wrap_module(path, assets()[f"js/{path}"].source.decode()) for path in paths}
    for path, module in modules.items():
        taken = re.findall(r"^const \{(.*)\} = await \$import", module.function, re.MULTILINE)
        for names, other in zip(taken, module.imports, strict=True):
            given = modules[other].function.rpartition("\nreturn ")[2]
            assert keys_in(names) <= keys_in(given), (path, other)


def keys_in(properties):
    return set(re.findall(r"(?<!: )(?<![\w$])[\w$]+", properties))


@pytest.mark.parametrize(
    "line", ["export let a = 1;", "export default 1;", 'import a from "./a.js";', 'import "lit";']
)
def test_a_statement_that_a_bundle_would_change_is_named(line):
    with pytest.raises(ValueError, match=re.escape(f"static/js/b.js has `{line}`")):
        wrap_module("b.js", line)


def test_a_bundle_leaves_out_the_comments_that_document_a_script(use_scripts):
    use_scripts(
        {"a.js": "/** One.\n * Two. */\n/** @type {number} */ (first);\n/** Three. */\nlast;"}
    )
    text = bundle("bundle/~a.js").body.decode()

    assert "{\n/** @type {number} */ (first);\nlast;\n" in text


def test_modules_that_import_each_other_are_named(use_scripts):
    use_scripts({"a.js": 'import "./b.js";', "b.js": 'import "./a.js";'})

    with pytest.raises(CycleError, match=r"b\.js"):
        bundle("bundle/~a.js")


def test_a_page_gets_what_its_scripts_import_in_one_response_that_is_kept(server, duel):
    (address,) = re.findall(r'<script type="module" src="([^"]+)"', duel.ann.page()[1])
    with server.fetch(address) as response:
        paths = paths_in(response.read().decode())

    assert "immutable" in response.headers["Cache-Control"]
    assert {"lib/dom.js", "chart/camera.js", "wsim/index.js", "wsim/chart/layers.js"} <= paths
    assert not paths & {"table/types.js", "table/alerts/sound.js", "voyage/index.js"}


def test_a_later_bundle_leaves_out_what_the_page_holds_but_never_what_it_asks_for():
    later = paths_in(
        bundle("bundle/gone.js,table/main.js~table/dialogs/dialog-contents.js").body.decode()
    )

    assert "table/dialogs/dialog-contents.js" in later
    assert not later & modules_of("table/main.js")
    assert paths_in(bundle("bundle/table/main.js~lib/dom.js").body.decode()) == {"lib/dom.js"}


@pytest.mark.parametrize(
    "name",
    [
        "",
        "~",
        "lib/dom.js",
        "~gone.js",
        "~../css/base.css",
        "~lib/dom.js,pages/home.js,pages/join.js",
    ],
)
def test_only_scripts_are_bundled_and_few_at_once(server, name):
    with server.fetch(f"/static/{edition()}/bundle/{name}") as response:
        assert response.status == 404
