"""The load generator's own logic. Nothing here asserts a speed."""

import asyncio
import json
import subprocess
from collections import deque
from types import SimpleNamespace

import pytest

from benchmarks.crowd import on_seaboard, release
from benchmarks.crowd.measures import largest, processes, throughput
from benchmarks.crowd.on_seaboard import Reader, Site, seaboard, serving
from benchmarks.crowd.processes import Process, Usage
from benchmarks.crowd.recording import Listener, record_script
from benchmarks.crowd.results import Finding, report
from benchmarks.crowd.script import Audience, Failed, Move
from benchmarks.crowd.table import Span, Table
from tests.support.programs import need
from tests.support.server import ROOT


def message(kind, view, rev=1, **more):
    fields = {"type": kind, "rev": rev, "view": view, "log": [], **more}
    return json.dumps(fields, separators=(",", ":")).encode()


STATE_IN_PIECES = [
    message("state", {"a": "x" * 70_000}, more=True),
    message("update", {"b": 1}, more=True),
    message("update", {"c": 2}),
]
UPDATE_IN_PIECES = [message("update", {"a": None}, 2, more=True), message("update", {"b": 3}, 2)]


@pytest.mark.parametrize("bytes_at_a_time", [1, 1000, 100_000])
def test_a_message_in_pieces_counts_once_when_its_last_piece_comes(bytes_at_a_time):
    table = Table(Process("Seaboard", 0, 0), [])
    reader = Reader(table, Audience.GM)
    reader.data_received(b"HTTP/1.1 101 Switching Protocols\r\n\r\n")
    reader.owed, after_each = 2, []

    for piece in [*STATE_IN_PIECES, *UPDATE_IN_PIECES, message("update", {"more": True}, 3)]:
        frame = b"\x81\x7f" + len(piece).to_bytes(8) + piece
        for start in range(0, len(frame), bytes_at_a_time):
            reader.data_received(frame[start : start + bytes_at_a_time])
        after_each.append((reader.is_seated, reader.owed))

    table.check()
    assert after_each == [(False, 2), (False, 2), (True, 2), (True, 2), (True, 1), (True, 0)]
    assert table.largest_message == len(STATE_IN_PIECES[0])


def test_a_recording_joins_the_pieces_of_a_message():
    pong, (first, last) = b'{"type":"pong"}', UPDATE_IN_PIECES
    incoming = deque([*STATE_IN_PIECES, pong, first, pong, last])
    socket = SimpleNamespace(send=lambda _: None, recv=lambda *_, **__: incoming.popleft())
    listener = Listener(SimpleNamespace(token=""), socket)

    assert listener.take_sizes() == (len(first) + len(last),)
    assert listener.view == {"b": 3, "c": 2}


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["scalawag/free-for-all", "voyage/first-voyage"])
def test_a_recording_with_many_sides_or_questions_for_the_gm_plays_again(scenario):
    with serving(ROOT) as server:
        document = server.call(f"/api/scenarios/{scenario}")[1]["scenario"]
    script = record_script(ROOT, document, games=1, most_orders=20)

    async def play_again(site):
        table = await site.open_table(spectators=2)
        while table.played < len(script.moves):
            await table.play()
        table.close()

    with seaboard(script, limits="off") as running:
        asyncio.run(play_again(Site(running.process, script)))
    assert {move.sender for move in script.moves} == set(range(len(document["sides"]) + 1))


def test_commands_that_were_due_while_the_large_table_paused_are_left_out():
    moves = [Move(1, b"", ()), Move(1, b"", (), pauses=True), Move(1, b"", ())]
    spans = [Span(0, 1), Span(1, 2), Span(2, 3)]

    assert largest.while_busy(moves, spans, [(0.5, 10), (1.5, 20), (2.5, 30)]) == [10, 30]


def commit(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    for words in ("init", "add .", "-c user.name=A -c user.email=a@example.org commit -m A"):
        subprocess.run([need("git"), *words.split()], cwd=folder, check=True, capture_output=True)


def test_the_release_runs_the_code_of_its_commit(tmp_path, capsys):
    packages = {"rules/__init__.py": "", "manage.py": "import seaboard"}
    commit(tmp_path, packages | {"seaboard/__init__.py": "AGE = 'old'"})
    (tmp_path / "seaboard/__init__.py").write_text("AGE = 'new'")

    with release.unpacked("HEAD", tmp_path) as folder:
        (folder / "manage.py").write_text("import seaboard; raise SystemExit(seaboard.AGE)")
        with pytest.raises(Failed, match="did not start"), serving(folder):
            pass

    assert "Seaboard logged:\nold\n" in capsys.readouterr().err
    assert not folder.exists()


def test_a_commit_without_its_own_packages_is_refused(tmp_path):
    commit(tmp_path, {"manage.py": ""})

    with pytest.raises(Failed, match="its own code"), release.unpacked("HEAD", tmp_path):
        pass


def test_with_no_history_the_report_says_that_the_release_is_left_out(tmp_path):
    with release.unpacked(release.COMMIT, tmp_path) as folder:
        assert folder is None

    verdict = throughput.against_the_release(release.COMMIT, {on_seaboard.NAME: [300]})
    assert "| left out |" in report({"throughput": Finding([verdict], {})})


@pytest.mark.parametrize(("ours", "met"), [(299, False), (300, True)])
def test_the_target_is_half_as_much_again_as_the_release(ours, met):
    rates = {on_seaboard.NAME: [ours], release.NAME: [200]}

    assert throughput.against_the_release(release.COMMIT, rates).met is met


@pytest.mark.parametrize("in_ci", ["true", ""])
def test_missing_programs_are_named(monkeypatch, in_ci):
    monkeypatch.setenv("CI", in_ci)
    monkeypatch.setattr("shutil.which", lambda name: name if name == "openssl" else None)

    with pytest.raises(Failed, match=r"not installed: PostgreSQL, Redis, nginx\.$"):
        processes.check_programs()


@pytest.mark.parametrize(("idle", "remark"), [(1, "was the limit"), (5, "had room")])
def test_the_report_accounts_for_the_whole_machine(idle, remark):
    usage = Usage(processes.TWO, 1000, 8, 2, elapsed=10, idle=idle, cores=2, parts={"nginx": 8})
    verdict = processes.of_rates(200, {processes.ONE: [100], processes.TWO: [150]}, usage)
    text = report({"processes": Finding([verdict], {}, [usage])})

    assert "150: 1.50 times one process's 100" in text
    assert f"| the machine {remark} |" in text
    assert "| nginx | 8.00 ms | 0.80 |" in text
    assert f"| everything else |  | {1 - idle / 10:.2f} |" in text


def test_a_table_with_sockets_on_both_processes_is_reported():
    sockets = [("a", [1]), ("a", [1]), ("b", [1, 2]), ("c", [1]), ("c", [2])]
    requests = [("/api/join", [1]), *((f"/ws/tables/{table}", tried) for table, tried in sockets)]
    verdict = processes.of_sharing(requests, (1, 2))

    assert (verdict.figure, verdict.met) == ("1 and 1, and 1 had sockets on both", False)
