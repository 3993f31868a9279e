"""Every import of a script leads somewhere, and none leads back to that script.

Biome and tsc would miss an `import()` whose path has a game's id in it.
"""

import posixpath
import re
from graphlib import CycleError, TopologicalSorter
from itertools import chain

import pytest

from rules.registry import GAMES
from tests.support.server import ROOT

JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
IMPORT = re.compile(r"""\b(?:from |import |import\(\s*)["`](\.[^"`]+\.js)["`]""")
PLACEHOLDER = re.compile(r"\$\{[^}]*\}")


def imports_in(folder):
    """Return, for each script, the scripts that each of its imports may load.

    A `${name}` in an import's path stands for any game's id.
    """
    scripts = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*.js")}

    def targets(path, relative):
        joined = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
        return scripts.keys() & {PLACEHOLDER.sub(game, joined) for game in GAMES}

    return {
        path: {
            each: targets(path, each)
            for each in IMPORT.findall(JSDOC.sub("", file.read_text("utf-8")))
        }
        for path, file in scripts.items()
    }


def import_cycle(folder):
    """Return the scripts of one cycle, or an empty list."""
    graph = {path: list(chain(*own.values())) for path, own in imports_in(folder).items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_every_import_leads_to_a_script():
    imports = imports_in(ROOT / "static/js").items()
    assert [(path, each) for path, own in imports for each in own if not own[each]] == []


def test_the_scripts_have_no_import_cycle():
    assert import_cycle(ROOT / "static/js") == []


@pytest.mark.parametrize(
    ("statement", "is_a_cycle"),
    [
        ('import {\n  a,\n} from "./wsim/index.js";', True),
        ('import "./wsim/index.js";', True),
        ('export { a } from "./wsim/index.js";', True),
        ('const load = () => import("./wsim/index.js");', True),
        ("const load = (ruleset) => import(`./${ruleset}/index.js`);", True),
        ('/** @import {A} from "./wsim/index.js" */', False),
    ],
)
def test_every_kind_of_import_counts_but_that_of_a_type(tmp_path, statement, is_a_cycle):
    (tmp_path / "wsim").mkdir()
    (tmp_path / "wsim/index.js").write_text('import { b } from "../main.js";')
    (tmp_path / "main.js").write_text(statement)

    assert bool(import_cycle(tmp_path)) == is_a_cycle
