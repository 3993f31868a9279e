"""A fifth game is added to a copy of the tree just as the manual says, and played."""

import json
import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import (
    PHONE,
    Visitors,
    button,
    chromium,
    log,
    open_table,
    prompt,
    violations,
)
from tests.docs.manual import block, blocks, page, prose
from tests.docs.shell import Shell
from tests.support.client import Duel, without_timestamps
from tests.support.server import ROOT, Server
from tests.support.transfer import exported, imported, play_until

GUIDE = "developing/adding-a-game.md"
TOY = ROOT / "tests/toy/regatta"
CUP = "regatta/harbour-cup"
HALF_WRITTEN = shutil.ignore_patterns("*.pyc.*")  # By other test processes, and soon renamed.


def apply_diff(tree, diff):
    heading, _, hunks = diff.partition("\n")
    file = tree / heading.removeprefix("--- ")
    text = file.read_text("utf-8")
    for hunk in hunks.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != skip) for skip in "+-")
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    file.write_text(text, "utf-8")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    tree = tmp_path_factory.mktemp("checkout")
    for folder in ("rules", "seaboard", "static", "templates", "tests"):
        shutil.copytree(ROOT / folder, tree / folder, ignore=HALF_WRITTEN)
    for file in ("manage.py", "pyproject.toml"):
        shutil.copy(ROOT / file, tree)

    shell = Shell(tree, tmp_path_factory.mktemp("data"))
    shell.run(block(GUIDE, "cp ").text)
    apply_diff(tree, block(GUIDE, "--- ").text)
    return shell


@pytest.fixture(scope="module")
def server(checkout):
    """What `make run` starts."""
    with Server(
        checkout.settings["SEABOARD_DATA"], [sys.executable, checkout.folder / "manage.py"]
    ) as running:
        yield running
        assert running.errors == ""


@pytest.fixture
def visitors(server):
    with chromium() as browser, Visitors(browser, server) as crowd:
        yield crowd


def test_the_guide_names_every_file_and_quotes_them_truly():
    files = [file for file in TOY.rglob("*.*") if "__" not in str(file.relative_to(TOY))]
    code = "".join("".join(file.read_text("utf-8").split()) for file in files)
    others = [each for each in blocks(page(GUIDE)) if each.language != "python"]

    assert [file for file in files if f"`{file.relative_to(TOY)}`" not in prose(page(GUIDE))] == []
    assert [each.text.split()[0] for each in others] == ["cp", "---", "python", "python"]
    for excerpt in set(blocks(page(GUIDE))) - set(others):
        assert "".join(excerpt.text.split()) in code


def race_to_the_finish(page):
    """She presses once. A boat makes a cable a turn at the least, and the course is 20."""
    page.get_by_label("Press her").check()
    for turn in range(1, 21):
        expect(page.locator("header.top")).to_contain_text(f"Turn {turn}")
        button(page, "Seal").click()
        is_next = page.locator("header.top", has_text=f"Turn {turn + 1}")
        expect(is_next.or_(button(page, "Play again")).first).to_be_visible()
        if not is_next.count():
            return


@pytest.mark.slow
def test_it_is_played_from_the_home_page_to_its_end_against_the_computer(visitors):
    page = visitors.page()
    open_table(page, "The Harbour Cup", "Ann", "Against the computer")
    expect(page.locator(".chart .ship")).to_have_count(2)
    expect(page.locator(".standing").first).to_have_text(re.compile("Tern .* with [123] spar"))
    expect(page.locator(".standing").last).to_have_text("Petrel has sailed 0 of 20 cables.")

    race_to_the_finish(page)

    expect(prompt(page)).to_have_text(re.compile(r"(Tern|Petrel) wins\.|A dead heat\."))
    expect(log(page)).to_contain_text("Tern presses on")
    expect(log(page)).to_contain_text("Petrel presses on")
    expect(log(page)).not_to_contain_text("Petrel has")


def heard_by_outsiders(server, spars, press):
    """Every byte that Bob and Sam get, up to Ann's sealed order."""
    race = Duel(server, scenario=CUP, seed=1)
    with race.bob.socket() as bob, race.sam.socket() as sam:
        race.gm.do("overrule", piece="spars", key="tern", set={"spars": spars})
        race.ann.answer(press=press)
        bob.catch_up()
        sam.catch_up()
    assert race.ann.view["game"]["boats"]["tern"] == {
        "name": "Tern",
        "run": 0,
        "spars": spars,
        "pressing": press,
    }
    return [without_timestamps(frame) for frame in (*bob.frames, *sam.frames)]


def test_it_keeps_a_boats_spars_and_her_sealed_order(server):
    assert heard_by_outsiders(server, 0, False) == heard_by_outsiders(server, 7, True)


def test_its_refusal_cites_a_rule_on_its_own_page(server):
    race = Duel(server, scenario=CUP)
    race.gm.do("overrule", piece="spars", key="tern", set={"spars": 0})
    status, refusal = race.ann.send(**race.ann.default() | {"press": True})

    assert status == 422
    with server.fetch("/rules/regatta/") as rules:
        assert f'id="{refusal["rule"]["id"]}"' in rules.read().decode()


def replayed(seat, turn):
    status, replay = seat.call(f"/replay?turn={turn}")
    assert status == 200, replay
    return replay["view"]["game"], [entry["text"] for entry in replay["log"]]


def test_it_is_exported_imported_replayed_and_played_on(server):
    race = Duel(server, scenario=CUP, seed=1)
    play_until(3, race.gm, race.ann, race.bob)
    moved = imported(server, exported(race.gm))

    assert moved["Ann"].view["game"] == race.ann.view["game"]
    assert replayed(moved["Bob"], 1) == replayed(race.bob, 1)
    boats = replayed(moved["Bob"], 1)[0]["boats"]
    assert 1 <= boats["tern"]["run"] <= 6
    assert ("spars" in boats["tern"], "spars" in boats["petrel"]) == (False, True)

    play_until(21, moved["Gwen"], moved["Ann"], moved["Bob"])
    assert moved["Sam"].view["status"] == "over"


@pytest.mark.slow
def test_its_other_pages_work_and_so_do_those_that_list_every_game(visitors, server):
    race = Duel(server, scenario=CUP, seed=1)
    page = visitors.seated(race.ann, PHONE)
    assert violations(page) == []
    play_until(21, race.gm, race.ann, race.bob)

    page.goto(f"/t/{race.gm.table}/replay")
    expect(page.locator(".chart .ship")).to_have_count(2)
    page.goto(f"/t/{race.gm.table}/report")
    expect(page.locator(".sea .ship")).to_have_count(2)
    for path in ("/rules/", "/rules/regatta/", "/rules/regatta/aid", "/rules/search?q=spar"):
        assert page.goto(path).ok
        expect(page.locator("body")).to_contain_text("Regatta")
    assert page.goto("/editor/", wait_until="networkidle").ok
    expect(page.locator("body")).not_to_contain_text("Regatta")


@pytest.mark.slow
def test_it_is_given_a_glossary_as_the_manual_says(checkout, visitors, tmp_path):
    tree = shutil.copytree(checkout.folder, tmp_path / "tree")
    scripts = tree / "static/js/regatta"
    (scripts / "glossary.js").write_text(
        block("developing/lessons-and-terms.md", "export const TERMS").text, "utf-8"
    )
    export = re.search(
        r"`(export const glossary .*?)`", prose(page("developing/lessons-and-terms.md"))
    )[1]
    using_the_term = (scripts / "index.js").read_text("utf-8").replace("has sailed", "has raked")
    (scripts / "index.js").write_text(using_the_term + export, "utf-8")

    with Server(tmp_path / "data", [sys.executable, tree / "manage.py"]) as visitors.server:
        table = visitors.seated(Duel(visitors.server, scenario=CUP).ann)
        table.locator(".standing").get_by_text("raked", exact=True).click()
        expect(table.get_by_text("To fire down an enemy's length.")).to_be_visible()
        table.close()


@pytest.mark.slow
def test_its_dice_can_be_checked(checkout, server):
    race = Duel(server, scenario=CUP)
    play_until(21, race.gm, race.ann, race.bob)
    (checkout.folder / "race.json").write_text(json.dumps(exported(race.gm)), "utf-8")
    assert "true" in checkout.run("python manage.py verify race.json")


@pytest.mark.slow
def test_the_guides_commands_simulate_it_and_pass_the_engine_suite(checkout):
    simulate, _ = block(GUIDE, "python manage.py").commands

    assert re.search(r"over the line +10 ", checkout.run(simulate))
    assert re.search(r"\b\d+ passed", checkout.run(block(GUIDE, "python -m pytest").text))
