"""`seaboard simulate`, its workers, and the benchmarks that share them."""

import json
import multiprocessing
import os
import select
import signal
import subprocess
import time
from contextlib import suppress
from functools import partial

import pytest
from django.core.management import CommandError, call_command

from benchmarks.balance import until
from benchmarks.captains import Figure, Trial, fairness
from rules import registry
from rules.core.contract import OUT_OF_TIME, Level
from rules.core.simulation.tally import Finish, Tally
from seaboard.simulation import WorkerLost, match_series, worker_pool
from tests.support.games.scalawag import scenario, ship
from tests.support.server import MANAGE, environment

EVEN_MATCH = registry.scenario("scalawag/even-match")


def test_the_report_gives_intervals_endings_and_length_and_keeps_names_as_text(tmp_path, capsys):
    """In one round of fog nobody is sighted. Of 2 games, none is 0-66% and both 34-100%."""
    apart = ship("a", (-12, 6), weapons=[]), ship("x", (12, -6), weapons=[])
    file, title = tmp_path / "mine.json", "[bold]:ship:\x1b"
    document = scenario(*apart, round_limit=1, fog=1) | {"title": title}
    file.write_text(json.dumps(document))
    call_command("simulate", str(file), games=2, cores=1, captains="random")

    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == r"[bold]:ship:\x1b: 2 games"
    assert {"Blue random 0 0% 0-66%", "drawn 2 100% 34-100%"} < set(lines)
    assert {"out of time 2 100%", "in rounds 1.0 1 1 1 1-1"} < set(lines)


@pytest.mark.parametrize("cores", [0, 257])
def test_an_absurd_number_of_cores_is_refused(cores):
    with pytest.raises(CommandError, match="--cores must be from 1 to 256"):
        call_command("simulate", EVEN_MATCH.id, cores=cores)


def test_a_worker_that_dies_is_reported_and_the_others_are_stopped():
    others = set(multiprocessing.active_children())
    with worker_pool(2) as play:
        (set(multiprocessing.active_children()) - others).pop().kill()
        with pytest.raises(WorkerLost):
            list(play(match_series(EVEN_MATCH, {"blue": Level.RANDOM, "red": Level.RANDOM}, 0, 2)))
    assert set(multiprocessing.active_children()) <= others


def test_a_terminal_shows_a_bar_and_ctrl_c_stops_every_worker_with_no_traceback():
    """Standard output closes only once every worker has gone, for they all hold it."""
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [*MANAGE, "simulate", "wsim/nile", "--games", "9999", "--cores", "2"]
    options = {"stdout": subprocess.PIPE, "stderr": terminal, "start_new_session": True}
    # A shell's background job ignores Ctrl+C, and its children would inherit that.
    options["preexec_fn"] = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, env=environment(TERM="xterm"), **options) as run:
        try:
            shown = read_until(screen, b"0/9999")
            os.killpg(run.pid, signal.SIGINT)
            assert run.communicate(timeout=10) == (b"", None)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
            raise

    shown += read_until(screen, b"Stopped by Ctrl+C.")
    os.close(terminal)
    os.close(screen)
    assert run.returncode == 130
    assert b"Traceback" not in shown


def read_until(screen, words):
    shown, deadline = b"", time.monotonic() + 30
    while words not in shown:
        assert select.select([screen], [], [], max(0, deadline - time.monotonic()))[0], shown
        shown += os.read(screen, 4096)
    return shown


@pytest.mark.slow
@pytest.mark.parametrize("key", registry.scenarios())
def test_every_scenario_plays_the_same_in_any_process(key):
    def output(cores):
        flags = "--games", "2", "--cores", cores, "--json"
        env = environment(PYTHONHASHSEED=cores)
        return subprocess.check_output([*MANAGE, "simulate", key, *flags], env=env)

    assert output("1") == output("2")


def test_a_pairing_is_played_from_both_sides_and_a_draw_is_not_a_win():
    def blue_wins_or_draws(matches):
        return (Finish("blue" if each.seed.endswith("/0") else None, 1, "") for each in matches)

    wins = Trial(blue_wins_or_draws, EVEN_MATCH, games=4, seed=0).wins(Level.SKILLED, Level.NOVICE)
    assert wins == Figure(1, 4, least=0.7)
    assert str(wins).endswith("**MISS**")


def test_fairness_is_of_the_decided_games():
    finishes = [Finish(side, 5, "sunk") for side in ["blue"] * 2 + ["red"] * 3]
    share, in_time = fairness(
        Tally.of([*finishes, *[Finish(None, 9, OUT_OF_TIME)] * 2], ["blue", "red"])
    )

    assert (share.hits, share.games, share.is_met) == (2, 5, True)
    assert (in_time.hits, in_time.games, in_time.is_met) == (5, 7, False)


def test_a_costly_scenario_gets_its_fewest_games_and_a_cheap_one_all():
    assert list(until(time.monotonic(), range(9), fewest=3)) == [0, 1, 2]
    assert len(list(until(time.monotonic() + 60, range(9), fewest=3))) == 9
