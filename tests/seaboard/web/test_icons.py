import re
from xml.etree.ElementTree import canonicalize

from lucide.templatetags.lucide import lucide

from seaboard.templatetags.sprites import as_symbols
from seaboard.web.icons import ICONS
from tests.support.server import ROOT


def test_the_sprite_holds_exactly_the_icons_that_the_scripts_use():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
    named = re.findall(
        r'(?:\bicon\(|iconButton\(|iconName: |icon\(\w+ \? "check" : )\s*"([\w-]+)"', scripts
    )

    assert set(named) == set(ICONS)


def test_the_sprite_draws_each_icon_as_lucides_own_tag_does():
    def canonical(svg):
        return canonicalize(svg, strip_text=True)

    symbols = re.findall(r'<symbol id="icon-([\w-]+)"[^>]*>(.*?)</symbol>', as_symbols(ICONS[:3]))

    assert {name: canonical(svg) for name, svg in symbols} == {
        name: canonical(lucide(name)) for name in ICONS[:3]
    }
