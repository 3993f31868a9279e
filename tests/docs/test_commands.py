"""The manual's commands and examples, taken from its pages and run."""

import json
import re
import shlex
import subprocess
from contextlib import contextmanager

import msgspec
import pytest
from django.core.management import load_command_class

from rules.core.refusals import Malformed
from rules.wsim.model.orders import Action
from seaboard.library.files import fleet_list_from, read_document, scenario_from
from tests.docs.manual import PAGES, block, blocks, name_of, page, prose
from tests.docs.shell import finish
from tests.support.client import Duel, Seat, until
from tests.support.programs import need
from tests.support.server import ROOT, Server
from tests.support.transfer import play_until

USUAL_ADDRESS = "http://127.0.0.1:8000"

# Each block of the manual is in one of these two, by its page and how it begins.
RUN = {
    "api/files.md": ["seaboard validate", "That is not a valid"],
    "api/overview.md": ["python3 docs/examples/bot.py"],
    "api/referee.md": ["$ echo"],
    "api/scalawag.md": ['{"id"', "seaboard validate"],
    "api/skirmish.md": ['{"id"'],
    "api/table.md": ['{"id"'],
    "api/voyage.md": ['{"id"'],
    "api/wsim.md": ['{"id"', '{"fire"'],
    "developing/adding-a-game.md": [""],  # All of them, in test_adding_a_game.py.
    "developing/lessons-and-terms.md": ["export const TERMS"],  # In test_adding_a_game.py.
    "gm/export-and-import.md": ["seaboard export"],
    "gm/fleet-lists.md": ["Row 3"],
    "gm/scenario-balance.md": ["$ seaboard simulate"],
    "hosting/backups.md": ["seaboard backup", "seaboard restore"],
    "hosting/setup.md": ["seaboard prune", "SEABOARD_URL="],
    "playing/accessibility.md": ["Pollux"],
}
NOT_RUN = {
    ("README.md", "make run"): "it installs from the network, and runs these very tests",
    ("developing/load-tests.md", "make crowd"): "it takes half an hour",
    ("hosting/backups.md", "systemd-run"): "it needs root and systemd, or Docker",
    ("hosting/setup.md", "apt-get"): "it needs root",
    ("hosting/setup.md", "cd deploy"): "it needs Docker",
    ("hosting/setup.md", "cloudflared"): "it reaches the internet",
    ("hosting/setup.md", "docker build"): "it needs Docker",
    ("hosting/setup.md", "seaboard serve --share"): "it listens beyond loopback",
    ("hosting/setup.md", "useradd"): "it needs root and systemd",
}

BLOCKS = [each for name in PAGES for each in blocks(name) if each.language != "text"]


def test_every_block_is_run_or_has_a_reason():
    known = {*NOT_RUN, *((name, opening) for name in RUN for opening in RUN[name])}
    met = set()
    for each in BLOCKS:
        keys = {
            key for key in known if key[0] == name_of(each.page) and each.text.startswith(key[1])
        }
        assert keys, f"No test runs this, in {name_of(each.page)}:\n{each.text}"
        met |= keys
    assert met == known


def quoted(program):
    """Return the arguments of each use of a program, in a block or in a sentence."""
    lines = [line for each in BLOCKS for line in each.commands]
    lines += [span for name in PAGES for span in re.findall(r"`([^`]+)`", prose(name))]
    pattern = rf"(?:^|\| |bin/|' |exec \w+ ){program} ([^>]*)"
    return [shlex.split(found[1]) for line in lines if (found := re.search(pattern, line))]


def test_even_the_commands_that_are_not_run_have_real_flags():
    uses = [use for use in quoted("seaboard") if use[0] not in ("X", "check")]

    assert ["serve", "--share"] in uses
    for name, *words in uses:
        parser = load_command_class("seaboard", name).create_parser("seaboard", name)
        flags = {word for word in words if word.startswith("--")}
        assert flags <= set(parser._option_string_actions), name


def test_make_has_every_target():
    targets = {use[0] for use in quoted("make")}

    assert {"run", "test"} <= targets
    subprocess.run([need("make"), "--dry-run", *targets], cwd=ROOT, check=True, capture_output=True)


def test_the_recipes_that_are_not_run_name_real_files():
    paths = {path for each in BLOCKS for path in re.findall(r"\bdeploy/\S+", each.text)}

    assert paths
    assert [path for path in paths if not (ROOT / path).exists()] == []


def words(text):
    return [line.split() for line in text.splitlines() if line.strip()]


@pytest.mark.parametrize(
    "name", ["api/referee.md", pytest.param("gm/scenario-balance.md", marks=pytest.mark.slow)]
)
def test_a_command_prints_what_the_page_shows(shell, name):
    shown = block(name, "$ ")
    (command,) = shown.commands
    assert words(shell.run(command)) == words(shown.text)[1:]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "ship"), [("api/files.md", "Généreux"), ("api/scalawag.md", "Pride")]
)
def test_validate_reads_the_sample(shell, name, ship):
    assert ship in shell.run(block(name, "seaboard validate").text)


def read_scenario(data):
    return scenario_from(read_document(data))


@pytest.mark.parametrize(
    ("name", "opening", "read", "sample", "typo"),
    [
        (
            "api/files.md",
            "That is not",
            read_scenario,
            "voyage.json",
            (b'"port", "square": [19', b'"Port", "square": [19'),
        ),
        ("gm/fleet-lists.md", "Row 3", fleet_list_from, "fleet.csv", (b"2+2+2", b"3/3/2002")),
    ],
)
def test_the_refusals_are_quoted_truly(name, opening, read, sample, typo):
    with pytest.raises(Malformed) as refusal:
        read((ROOT / "docs/examples" / sample).read_bytes().replace(*typo))
    assert str(refusal.value).startswith(block(name, opening).text.rstrip("…\n"))


def test_the_example_overrule_is_carried_out(duel):
    assert duel.gm.call("/commands", json.loads(block("api/table.md", '{"id": "1"').text))[0] == 200
    assert duel.gm.call("/pieces")[1]["pieces"]["ship"]["present"]["shannon"]["hull"] == 3


def test_the_example_relink_is_carried_out(duel):
    status, answer = duel.gm.call("/commands", json.loads(block("api/table.md", '{"id": "7"').text))
    assert (status, answer["seat"]) == (200, 3)
    assert duel.bob.call()[0] == 401


@pytest.mark.parametrize(
    "scenario", ["wsim/even-match", "skirmish/even-match", "scalawag/even-match", "voyage/lesson"]
)
def test_a_games_example_command_is_accepted(server, scenario):
    host = Seat.host(server, role="player", scenario=scenario, seed=1)
    ours, *others = host.view["sides"]
    host.do("take_side", side=ours["id"])
    for side in others:
        host.do("give_side", side=side["id"], to="computer", level="novice")
    host.do("start")
    step = until(host.default)["step"]
    example = json.loads(block(f"api/{scenario.split('/')[0]}.md", '{"id"').text)

    assert host.call("/commands", example | {"step": step}) == (200, {"ok": True})


def test_the_example_orders_are_understood():
    action = msgspec.json.decode(block("api/wsim.md", '{"fire"').text, type=Action)
    assert action.fire["port"].target == "chesapeake"


def test_the_chart_in_words_is_quoted_as_a_browser_test_hears_it():
    sentence = block("playing/accessibility.md", "Pollux").text.rstrip(", …\n")
    assert sentence in (ROOT / "tests/browser/accessibility/test_keyboard.py").read_text("utf-8")


def bot_commands(server):
    """Return the two commands that run the bot: against the computer, and by invitation."""
    lines = [each.text for each in blocks(page("api/overview.md")) if "bot.py" in each.text]
    return [line.replace(USUAL_ADDRESS, server.url) for line in lines]


def test_the_bot_fights_the_computer_to_the_end(shell, server):
    printed = shell.run(bot_commands(server)[0])
    assert re.fullmatch(r"(Castor|Pollux) wins the duel.\n|.*draw.*\n", printed)


@pytest.mark.slow
def test_the_bot_waits_out_a_servers_limits(shell, tmp_path):
    with Server(tmp_path / "limited", SEABOARD_LIMITS="") as server:
        assert "Refused" not in shell.run(bot_commands(server)[0])


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario", ["wsim/even-match", "skirmish/even-match", "scalawag/even-match", "voyage/lesson"]
)
def test_the_bot_is_invited_to_any_game_and_plays_it_out(shell, server, scenario):
    host = Seat.host(server, role="player", scenario=scenario, seed=1)
    with shell.started(bot_commands(server)[1].replace("INVITE", host.invites["player"])) as bot:
        until(lambda: host.view["seats"].get("2", {}).get("side"))
        for side in host.view["sides"][1:]:
            host.do("give_side", side=side["id"], to="computer", level="novice")
        host.do("start")
        assert finish(bot) == f"{host.view['game']['result']['text']}\n"


@pytest.fixture
def played(shell):
    """Return the GM of a finished duel in the shell's data folder, with its server stopped."""
    with Server(shell.settings["SEABOARD_DATA"]) as server:
        duel = Duel(server, seed=1)
        play_until(5, duel.gm, duel.ann, duel.bob)
        duel.gm.do("end_scene")
    return duel.gm


@contextmanager
def serving(shell, line):
    """Run a command that starts a server, on a free port, and yield that server."""
    server = Server(shell.folder)
    with shell.started(f"{line} --port 0") as process:
        server.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        yield server


@pytest.mark.slow
def test_a_table_is_exported_imported_and_verified(shell, played):
    lines = re.sub(
        r"\b[0-9a-f]{16}\b", played.table, block("gm/export-and-import.md", "seaboard").text
    )
    _, links, verdict = map(shell.run, lines.splitlines())

    assert links.count("/seat/") == 3
    assert "true" in verdict


@pytest.mark.slow
def test_a_backup_is_restored_and_served(shell, played):
    shell.run(block("hosting/backups.md", "seaboard backup seaboard-monday").text)
    restore, serve = block("hosting/backups.md", "seaboard restore").commands
    shell.run(restore)

    with serving(shell, serve) as server:
        assert Seat(server, played.table, played.token).view["status"] == "over"


@pytest.mark.slow
def test_tables_move_to_postgresql(shell, played, postgres):
    backup, export, restore, serve = block("hosting/backups.md", "seaboard backup move").commands
    export = re.sub(r"postgres://\S+", postgres.new_database(), export)
    shell.run(f"{backup} && {export} && {restore}")
    (shell.folder / "data/seaboard.sqlite3").unlink()

    with serving(shell, f"{export} && {serve}") as server:
        assert Seat(server, played.table, played.token).view["status"] == "over"


@pytest.mark.slow
def test_the_server_behind_a_tunnel_asks_for_its_password(shell):
    with serving(shell, *block("hosting/setup.md", "SEABOARD_URL=").commands) as server:
        table = {"scenario": "wsim/even-match", "name": "Ann", "role": "gm"}
        assert server.call("/api/tables", table)[0] == 403


@pytest.mark.slow
def test_pruning_spares_a_recent_table(shell, played):
    for line in block("hosting/setup.md", "seaboard prune").commands:
        assert played.table not in shell.run(line)
    assert json.loads(shell.run(f"seaboard export {played.table}"))["seaboard"] == "table"
