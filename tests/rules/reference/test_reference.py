import re
from html import escape
from importlib import import_module

import pytest

from rules.core.refusals import Rule
from rules.registry import GAMES
from rules.wsim.model.tables import rows
from seaboard.assets.files import ROOT
from tests.rules.reference.pages import entries, printed

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture
def page(client):
    return client.get("/rules/wsim/").text


@every_game
def test_every_rule_that_can_be_cited_has_its_anchor_and_title(client, game):
    found = entries(client.get(f"/rules/{game.id}/").text)
    for rule in vars(import_module(f"rules.{game.id}.model.citations")).values():
        if isinstance(rule, Rule):
            assert f">{escape(rule.title)}</a></h3>" in found[rule.id]


@every_game
def test_a_page_holds_all_that_its_game_offers_and_no_broken_link(client, game):
    page, reference = client.get(f"/rules/{game.id}/").text, game.reference()
    ids = re.findall(r' id="(.*?)"', page)

    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#(.*?)"', page)) <= set(ids)
    assert set(entries(page)) == set(reference.rules)
    assert set(re.findall(r'data-table="(.*?)"', page)) == set(reference.tables)
    assert set(re.findall(r'data-diagram="(.*?)"', page)) == set(reference.diagrams)
    assert set(re.findall(r'data-ask="(.*?)"', page)) == set(game.questions)
    assert " style=" not in page
    assert f'href="/rules/{game.id}/"' in client.get("/rules/").text


@every_game
def test_every_paragraph_of_a_rule_has_a_mark(client, game):
    for text in entries(client.get(f"/rules/{game.id}/").text).values():
        prose = re.sub(r"<figure.*?</figure>", "", text, flags=re.S)
        assert prose.count("<p>") == prose.count('<p><span class="mark ') > 0


def test_a_page_explains_only_the_marks_that_it_uses(client, page):
    assert "Found elsewhere" in page
    assert "Found elsewhere" not in client.get("/rules/voyage/").text


@every_game
def test_every_figure_that_the_prose_quotes_exists(settings, game):
    chapters = (ROOT / "templates/reference" / game.id).glob("*.html")
    text = "".join(chapter.read_text("utf-8") for chapter in chapters)

    assert set(re.findall(r"{{ n\.(\w+) }}", text)) == set(game.reference().numbers)


def test_an_unknown_game_has_no_page(client):
    assert client.get("/rules/chess/").status_code == 404


def test_the_hit_tables_are_those_of_the_data_file(page):
    tables = {aim: printed(page, f"{aim}-hits") for aim in ("hull", "rigging")}
    for row in rows("hit_tables"):
        cell = tables[row["aim"]][int(row["table"])][int(row["die"])]
        assert set(cell.replace("-", "0").split()) == set(row["cell"].split("-"))


def test_hit_determination_is_that_of_the_data_file(page):
    by_label = {label: cells for label, *cells in printed(page, "hit-determination")}
    columns = {"Range 5-6": "range_5_6", "Poor crew": "poor", "Rake": "rake", "Grape shot": "grape"}

    assert len(by_label) == len(rows("hit_determination")[0]) - 1
    for label, column in columns.items():
        assert [*map(int, by_label[label])] == [int(r[column]) for r in rows("hit_determination")]


def test_the_other_tables(page):
    effects = [int(cell) for _, *cells in printed(page, "wind-effects") for cell in cells]

    assert effects == [int(row[lie]) for row in rows("wind_effects") for lie in "ABCD"]
    assert printed(page, "melee") == [list(row.values()) for row in rows("melee")]
    assert printed(page, "speeds") == [list(row.values()) for row in rows("speeds")]
    assert len(printed(page, "ship-types")) == 12
    assert printed(page, "wind-change") == [
        ["1", "back to where it began", "-1"],
        ["2", "no change", "-1"],
        ["3", "60° clockwise", "0"],
        ["4", "60° anticlockwise", "0"],
        ["5", "120° clockwise", "+1"],
        ["6", "120° anticlockwise", "+1"],
    ]


def test_the_diagrams_show_what_their_rules_say():
    diagrams = GAMES["wsim"].reference().diagrams

    assert "south-east is A: 4 hexes" in diagrams["attitudes"].panels[0].description
    assert [panel.caption[:7] for panel in diagrams["rake"].panels] == ["No rake", "Blue ra"]
    assert "Blue wins it" in diagrams["collision"].caption
    assert diagrams["pivot"].panels[3].description.startswith("Her stern keeps its hex")
