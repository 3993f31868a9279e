"""The computer's games at tables that nobody is at."""

import pytest

from tests.support.client import Seat, until
from tests.support.faults import FAULTY, lines_of
from tests.support.room import AMERICA, BRITAIN

pytestmark = pytest.mark.slow


def leave_games(server, count):
    """Start some computer games, and stop the server while their first captains are thinking."""
    (server.data / "slow.txt").write_text("castor")
    hosts = [Seat.host(server, scenario="wsim/even-match", seed=1) for _ in range(count)]
    for gm in hosts:
        for side in gm.view["sides"]:
            gm.do("give_side", side=side["id"], to="computer")
        gm.do("start")
    server.kill()
    for year, gm in enumerate(hosts, 2000):  # They are overdue, the first the longest.
        server.query(
            f"UPDATE tables_storedtable SET computer_due = '{year}-01-01 00:00:00' WHERE id = %s",
            gm.table,
        )
    (server.data / "thoughts.txt").unlink(missing_ok=True)
    return hosts


def count_of(server, rows):
    return server.query(f"SELECT count(*) FROM {rows}")[0][0]


def test_unattended_games_go_one_at_a_time_behind_people_and_still_finish(start):
    def thinking():
        return sum(line.startswith("castor") for line in lines_of(server, "thoughts.txt"))

    (server,) = start(1, program=FAULTY)
    hosts = leave_games(server, 3)
    server.start()
    until(thinking)

    ann = Seat.host(server, "Ann", "player")
    ann.do("take_side", side=BRITAIN)
    ann.do("give_side", side=AMERICA, to="computer")
    ann.do("start")
    until(lambda: not ann.view["waiting"]["computer"])
    assert thinking() == 1

    hosts[-1].state()
    until(lambda: thinking() == 2)

    (server.data / "slow.txt").unlink()
    until(lambda: count_of(server, "tables_storedscene WHERE status = 'over'") == 3, seconds=90)
    assert server.errors == ""


def test_two_processes_share_unattended_games_and_work_out_each_order_once(start, postgres):
    (first,) = start(1, program=FAULTY, DATABASE_URL=postgres.new_database())
    leave_games(first, 3)
    (first.data / "slow.txt").unlink()

    servers = start(2, program=FAULTY, **first.settings)
    until(lambda: count_of(first, "tables_storedscene WHERE status = 'over'") == 3, seconds=90)

    thoughts = sum(len(lines_of(server, "thoughts.txt")) for server in servers)
    assert thoughts == count_of(first, "tables_storedcommand WHERE seat = 0")
    assert {server.errors for server in servers} == {""}
