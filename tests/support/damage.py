"""Tables in play, and ways to damage what is stored of them."""

import json
import re
from types import SimpleNamespace

from seaboard.tables.storage.sizes import LARGEST_TABLE
from tests.support.client import Seat
from tests.support.transfer import play_until

SCENARIOS = [
    "wsim/even-match",
    "voyage/spice-race",
    "skirmish/even-match",
    "scalawag/even-match",
]
SECRET = "sealed-L1R1"
CUT_SHORT = '{"orders": "' + SECRET
JOTTING = {"do": "jot", "kind": "note", "points": [[1, 1]], "text": "Shoal water"}


def at_turn(server, turn, scenario=SCENARIOS[0], **spectators):
    """Play to a turn at a table where Gwen is the GM, Ann and Bob play, and Sam watches."""
    table = SimpleNamespace()
    table.gm = gm = Seat.host(server, scenario=scenario, seed=1)
    table.ann, table.bob = gm.invite("Ann"), gm.invite("Bob")
    table.sam = gm.invite("Sam", "spectator")
    for player, side in zip((table.ann, table.bob), gm.view["sides"], strict=False):
        player.do("take_side", side=side["id"])
    if spectators:
        gm.do("set_spectators", **spectators)
    if turn:
        gm.do("start")
        play_until(turn, gm, table.ann, table.bob)
    return table


def without_a_gm(server, turn):
    """Return Ann, who is the host, and Bob."""
    ann = Seat.host(server, "Ann", "player", SCENARIOS[0], seed=1)
    bob = ann.invite("Bob")
    for player, side in zip((ann, bob), ann.view["sides"], strict=True):
        player.do("take_side", side=side["id"])
    ann.do("start")
    play_until(turn, ann, bob)
    return ann, bob


def overwrite(seat, model, column, value, where="TRUE"):
    """Change a column of a table's rows, and raise its version as another process would."""
    overwrite_unnoticed(seat, model, column, value, where)
    raise_version(seat)


def overwrite_unnoticed(seat, model, column, value, where="TRUE"):
    """Change a column as real damage does, which gives a server no cause to read it again."""
    key = "id" if model == "storedtable" else "table_id"
    statement = f"UPDATE tables_{model} SET {column} = %s WHERE {key} = %s AND {where}"
    seat.server.query(statement, value, seat.table)


def raise_version(seat):
    query = "UPDATE tables_storedtable SET version = version + 1 WHERE id = %s"
    seat.server.query(query, seat.table)


def stored(seat, model, column, where="TRUE"):
    key = "id" if model == "storedtable" else "table_id"
    query = f"SELECT {column} FROM tables_{model} WHERE {key} = %s AND {where}"
    return [value for (value,) in seat.server.query(query, seat.table)]


def room_of(seat):
    return json.loads(stored(seat, "storedtable", "room")[0])


def fill(seat, share):
    """Make a table count as having used a share of the limit on its size."""
    room = room_of(seat) | {"size": int(share * LARGEST_TABLE)}
    overwrite(seat, "storedtable", "room", json.dumps(room))


def cut_short(seat, model="storedscene", where="TRUE"):
    """Leave a state that is not JSON."""
    overwrite(seat, model, "state", CUT_SHORT, where)


def contradict(seat, model="storedscene", where="TRUE"):
    """Leave a state that decodes, but names a ship or a side that is not in the game."""
    state = json.loads(stored(seat, model, "state", where)[-1])
    if "accounts" in state:
        state["accounts"] = {}
    elif "captains" in state:
        state["stations"] = {}
        for each in (*state["captains"].values(), *state["ships"].values()):
            each["side"] = SECRET
    else:
        for ship in state.get("sea", state)["ships"].values():
            ship["id"] = SECRET
    overwrite(seat, model, "state", json.dumps(state), where)


def lose_parts(seat):
    seat.server.query("DELETE FROM tables_storedpart WHERE table_id = %s", seat.table)
    raise_version(seat)


def without_times(text):
    return re.sub(r"\d{4}-\d\d-\d\dT[\d:]+", "", text)
