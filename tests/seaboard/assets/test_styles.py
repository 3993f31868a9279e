import re
from pathlib import Path

import pytest

from rules import registry

STATIC = Path(__file__).parents[3] / "static"


def read(folder, pattern):
    return "\n".join(path.read_text() for path in (STATIC / folder).glob(pattern))


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_games_styles_do_not_catch_the_tables_own_elements(game):
    """They share a page, where a rule meant for the chart can make a dialog's buttons dead."""
    styled = re.findall(r"^\.([\w-]+)(?:,| \{)$", read(f"css/{game}", "*.css"), re.MULTILINE)
    elements = re.findall(
        r'\bh\(\s*"\w+\.([\w.-]+)"', read("js/table", "**/*.js") + read("js/game", "*.js")
    )
    tables_own = {name for classes in elements for name in classes.split(".")}

    assert styled
    assert tables_own
    assert tables_own.intersection(styled) == set()
