"""Every game has the same style sheets, and their rules stay inside that game."""

import re

import pytest
import tinycss2

from rules import registry
from tests.support.server import ROOT

STATIC = ROOT / "static"
FOLDERS = {game: STATIC / "css" / game for game in registry.GAMES}
FOLDERS["regatta"] = ROOT / "tests/toy/regatta/static/css/regatta"


def read(folder, pattern):
    return "\n".join(path.read_text("utf-8") for path in (STATIC / folder).glob(pattern))


@pytest.mark.parametrize("game", FOLDERS)
def test_every_game_has_the_same_sheets(game):
    names = {path.stem for path in FOLDERS[game].glob("*.css")}

    assert names == {"chart", "orders", "reference", "sheets"}


@pytest.mark.parametrize("game", FOLDERS)
def test_a_games_rules_are_all_under_its_root_class(game):
    """The home page and the editor load several games' sheets. Keyframes cannot be nested."""
    allowed = rf":where\(\.game-{game}\)|@keyframes {game}-.+|@import .+|@page"

    for path in FOLDERS[game].rglob("*.css"):
        rules = tinycss2.parse_stylesheet(
            path.read_text("utf-8"), skip_comments=True, skip_whitespace=True
        )
        heads = [rule.serialize().partition("{")[0].strip() for rule in rules]
        assert [head for head in heads if not re.fullmatch(allowed, head)] == [], path.name


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_games_styles_do_not_catch_the_tables_own_elements(game):
    """They share a page, where a rule meant for the chart can make a dialog's buttons dead."""
    heads = re.findall(
        r"^  (\.[\w-]+|:is\([\w., -]+\))(?:,| \{)$", read(f"css/{game}", "*.css"), re.MULTILINE
    )
    styled = re.findall(r"\.([\w-]+)", " ".join(heads))
    elements = re.findall(
        r'\bh\(\s*"\w+\.([\w.-]+)"', read("js/table", "**/*.js") + read("js/game", "*.js")
    )
    tables_own = {name for classes in elements for name in classes.split(".")}

    assert styled
    assert tables_own
    assert tables_own.intersection(styled) == set()
