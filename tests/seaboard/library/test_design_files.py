"""`seaboard validate` and the shipyard's routes, which share one reader."""

import json
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command, execute_from_command_line

from rules import registry
from seaboard.tables.rate_limits import RateLimit
from tests.support.server import ROOT

SAMPLE = (ROOT / "docs/examples/design.json").read_text("utf-8").replace("Pride", "Fierté")
OVERLOADED = SAMPLE.replace('"tons": 45', '"tons": 20').encode()
REFUSED = {
    "line 1, column 1": b"",
    "line 2, column 1": b'{"tons": 45,\ntons}',
    "It is empty": b" \n",
    "Remove the comma": b'{"tons": 45,\n}',
    "no comments": b'{"tons": 45 // or 50\n}',
    "backticks": b'```json\n{"tons": 45}\n```',
    "straight double quotes": "{“tons”: 45}".encode(),
    "one JSON object": b"[]",
    "Save it as UTF-8": SAMPLE.encode("cp1252"),
    "`tons` is one of 20, 25": b'{"tons": 46}',
    "`armour`": b'{"tons": 45, "armour": {}}',
    "`$.format`": b'{"tons": 45, "format": 2}',
    "`NaN`, which is not a number": b'{"tons": NaN}',
    "unknown field `title`": b'{"tons": 45, "title": "Pride"}',
    "ud800` twice": rb'{"tons": 45, "\ud800": 1, "\ud800": 2}',
    "`bow` twice": b'{"tons": 45, "armor": {"bow": {"iron": 1}, "bow": {"wood": 1}}}',
    "`ruleset` must be scalawag": b'{"ruleset": ["wsim"]}',
    "half of a Unicode character": rb'{"tons": 45, "name": "\ud800"}',
    "too many digits": b'{"tons": ' + b"9" * 5000 + b"}",
    "nested too deeply": b"[" * 100_000,
}


@pytest.fixture
def validate(tmp_path):
    def run(data):
        (tmp_path / "file.json").write_bytes(data)
        call_command("validate", str(tmp_path / "file.json"), stdout=(printed := StringIO()))
        return printed.getvalue()

    return run


@pytest.fixture
def post(client):
    return lambda data: client.post("/api/designs", data, "application/octet-stream")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_design_reads_the_same_however_it_was_saved(validate, post, encoding):
    data = SAMPLE.replace("\n", "\r\n").encode(encoding)
    printed = validate(data)

    assert printed.startswith("Jhonny's Fierté: a corvette of 45 tons\n")
    assert "Magazine: 20 round shot, 10 grapeshot, 0 chain shot" in printed
    assert post(data).json()["design"] == json.loads(SAMPLE)


def test_every_broken_budget_is_named(validate, post):
    with pytest.raises(CommandError) as refusal:
        validate(OVERLOADED)
    reasons = [fault["reason"] for fault in post(OVERLOADED).json()["survey"]["faults"]]

    assert [reason.split()[1] for reason in reasons] == ["armor", "port", "starboard"]
    assert all(reason in str(refusal.value) for reason in reasons)


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(validate, post, cause):
    with pytest.raises(CommandError) as refusal:
        validate(REFUSED[cause])
    response = post(REFUSED[cause])

    assert cause in str(refusal.value)
    assert cause in response.json()["error"]
    assert response.status_code == 400


def test_a_files_text_cannot_break_a_line_or_command_the_terminal(validate):
    with pytest.raises(CommandError) as refusal:
        validate(rb'{"tons": 45, "A\n\u001b[2J": 1}')

    assert r"A\n\x1b[2J" in str(refusal.value)


def test_a_terminal_that_lacks_a_letter_gets_its_escape(tmp_path, monkeypatch):
    (tmp_path / "file.json").write_text(SAMPLE, "utf-8")
    terminal = TextIOWrapper(BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr("sys.stdout", terminal)
    execute_from_command_line(["seaboard", "validate", str(tmp_path / "file.json")])

    assert terminal.buffer.getvalue().startswith(rb"Jhonny's Fiert\xe9")


@pytest.mark.parametrize("game", registry.GAMES.values(), ids=registry.GAMES)
def test_a_scenario_of_any_game_is_printed_but_is_no_design(validate, post, game):
    data = min(game.scenario_folder.glob("*.json")).read_bytes()
    scenario, printed = json.loads(data), validate(data)

    assert printed.startswith(f"{scenario['title']}: a scenario of {game.title}")
    assert all(side["name"] in printed for side in scenario["sides"])
    assert "looks like a scenario" in post(data).json()["error"]


def test_the_home_page_links_to_the_shipyard(server):
    assert b'href="/shipyard/"' in server.fetch("/").read()


def test_an_address_that_asks_too_fast_is_told_to_retry(post, settings, monkeypatch):
    settings.SEABOARD_LIMITS = True
    monkeypatch.setattr("seaboard.tables.rate_limits.SURVEYS", RateLimit("surveys", 1, 60))

    assert [post(OVERLOADED).status_code for _ in range(2)] == [200, 429]
