import re

from seaboard.tables.web.icons import ICONS
from tests.support.server import ROOT


def test_the_sprite_holds_exactly_the_icons_that_the_scripts_use():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
    named = re.findall(
        r'(?:\bicon\(|iconButton\(|picture: |icon\(\w+ \? "check" : )\s*"([\w-]+)"', scripts
    )

    assert set(named) == set(ICONS)
