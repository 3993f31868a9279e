"""Ways to ask for `n` of something. Each attempt takes a rig and `n`, and returns any refusal."""

import json
import socket
import tempfile
from contextlib import ExitStack, suppress
from functools import partial
from urllib.parse import urlencode

from websockets.exceptions import ConnectionClosed

from tests.support.client import Duel, Seat, Socket
from tests.support.limits.memory import MB
from tests.support.limits.rig import PASSWORD, Rig
from tests.support.raw_http import RawRequest, first_answer
from tests.support.server import DUEL, ROOT

QUESTION = {"ask": "wsim.attempt", "action": "grapple"}
NEW_TABLE = {"scenario": DUEL, "name": "Gwen", "role": "gm"}
HEADER, SHIP_ROW = (ROOT / "docs/examples/fleet.csv").read_text("utf-8-sig").splitlines()[:2]

_SAVED = ROOT / "tests/seaboard/transfer/saved"
_HOLE = "a hole to be filled"


def sample(name):
    """Return one of the manual's sample files."""
    return json.loads((ROOT / f"docs/examples/{name}.json").read_bytes())


def saved(ruleset):
    return json.loads((_SAVED / f"format-1-{ruleset}.json").read_bytes())


def with_value(document, path, value):
    """Return a document as JSON, with a value at a dotted path. Bytes are taken to be JSON."""
    *way, last = (int(step) if step.isdigit() else step for step in path.split("."))
    place = document = json.loads(json.dumps(document))
    for step in way:
        place = place[step]
    place[last] = _HOLE if isinstance(value, bytes) else value
    data = json.dumps(document).encode()
    return data.replace(json.dumps(_HOLE).encode(), value) if isinstance(value, bytes) else data


def list_of(item, n):
    """Return the JSON of a list that has the JSON `item` `n` times."""
    return b"[" + (item + b",") * (n - 1) + item + b"]"


def copies(item):
    return lambda n: [item] * n


def letters(n):
    return "x" * n


def nested(n):
    return b"[" * n + b"]" * n


# Files and questions


def posted(route, document, path, value=int):
    """Post a document that has `value(n)` at a path."""
    return lambda rig, n: rig.refusal(route, with_value(document, path, value(n)))


def padded(route, document):
    """Post a document of `n` bytes."""
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return lambda rig, n: rig.refusal(route, data.ljust(n))


def padded_for(command, document):
    data = json.dumps(document).encode()
    return lambda rig, n: rig.refusal_of_command(command, file=data.ljust(n))


def scenario(ruleset, path, value=int):
    return posted("/api/drafts", sample(ruleset), path, value)


def export(ruleset, path, value=int):
    return posted("/api/import", saved(ruleset), path, value)


design = partial(posted, "/api/designs", sample("design"))
question = partial(posted, "/api/ask")


def fleet_list(text):
    return lambda rig, n: rig.refusal("/api/fleets", text(n).encode())


def fleet_cell(column, value=str):
    def text(n):
        cells = dict(zip(HEADER.split(","), SHIP_ROW.split(","), strict=True)) | {column: value(n)}
        return f"{HEADER}\n{','.join(cells.values())}"

    return fleet_list(text)


def form_of_size(rig, n):
    return rig.refusal_of_page("/", urlencode({"document": ""}).encode().ljust(n, b"x"))


def headers(make):
    def attempt(rig, n):
        with rig.measured(), RawRequest(rig, "/healthz", make(n), "GET") as request:
            status, text = request.answer()
        return text if status != 200 else None

    return attempt


def days_to_keep(rig, n):
    return rig.refusal_of_command("scenarios", SEABOARD_KEEP_DAYS=str(n))


# At a table


def command(do, make, scenario=DUEL):
    """Have the GM of a new table give a command, with the fields `make(n)`."""

    def attempt(rig, n):
        gm = Seat.host(rig, scenario=scenario)
        return rig.refusal_at(gm, "/commands", {"id": "1", "do": do, **make(n)})

    return attempt


def order(scenario, do, make):
    """Have a player give an order as play begins, with the fields `make(n)`."""

    def attempt(rig, n):
        gm = Seat.host(rig, scenario=scenario)
        sides = gm.view["sides"]
        players = [gm.invite(f"Player {number}") for number, _ in enumerate(sides)]
        for player, side in zip(players, sides, strict=True):
            player.do("take_side", side=side["id"])
        gm.do("start")
        seat = next(each for each in players if each.default())
        fields = {"id": "1", **seat.default(), "do": do, **make(n)}
        return rig.refusal_at(seat, "/commands", fields)

    return attempt


def repeated(prepare):
    """Do a thing `n` times, of which all but the last must pass. `prepare(rig)` returns it."""

    def attempt(rig, n):
        act = prepare(rig)
        for number in range(n - 1):
            assert (refusal := act(number)) is None, refusal
        return act(n - 1)

    return attempt


def calls(route, body):
    return repeated(lambda rig: lambda _: rig.refusal(route, body))


def calls_at_a_table(path, body=lambda number: None):
    def prepare(rig):
        ann = Duel(rig).ann
        rig.lower(rig.lowered)
        return lambda number: rig.refusal_at(ann, path, body(number))

    return repeated(prepare)


def commands(do, make, scenario=DUEL):
    def prepare(rig):
        gm = Seat.host(rig, scenario=scenario)
        return lambda n: rig.refusal_at(gm, "/commands", {"id": f"{n}", "do": do, **make(n)})

    return repeated(prepare)


def jottings(size, make):
    """Fill a chart with `n` points or letters, in jottings of `size` that `make` gives."""

    def attempt(rig, n):
        sizes = [size] * (n // size) + [n % size] * bool(n % size)
        return commands("jot", lambda at: make(sizes[at]), "voyage/lesson")(rig, len(sizes))

    return attempt


def scenes(rig, n):
    gm = Duel(rig, start=False).gm
    for number in range(n - 1):
        gm.do("start")
        gm.do("end_scene")
        refusal = rig.refusal_at(gm, "/commands", {"id": f"new-{number}", "do": "new_scene"})
    return refusal


def people(role):
    """Seat `n` people at a table, its GM among them."""

    def prepare(rig):
        invite = Seat.host(rig).invites[role]
        return lambda n: rig.refusal("/api/join", {"invite": invite, "name": f"{n}"}) if n else None

    return repeated(prepare)


def tables(rig, n):
    """Open `n` tables, on a server that has none."""
    with Rig(tempfile.mkdtemp(dir=rig.data)) as empty:
        empty.lower(rig.lowered)
        refusal = calls("/api/tables", NEW_TABLE)(empty, n)
    rig.seconds, rig.peak = empty.seconds, empty.peak
    return refusal


def reports(query):
    def prepare(rig):
        gm = Duel(rig).gm
        gm.do("end_scene")

        def read(_):
            with rig.measured():
                status, text = gm.page(f"/report{query}")
            return text if status != 200 else None

        return read

    return repeated(prepare)


def wrong_passwords(rig, n):
    """Return the answer to the right password, given as guess number `n`."""
    for _ in range(n - 1):
        rig.refusal("/api/tables", NEW_TABLE, headers={"Seaboard-Password": "wrong"})
    return rig.refusal("/api/tables", NEW_TABLE)


def uploads(addresses):
    """Send `n` MB of bodies that are not finished, from some addresses in turn."""

    def attempt(rig, n):
        with ExitStack() as stack:
            length = {"Content-Length": 32 * MB} | PASSWORD
            begun = [
                stack.enter_context(RawRequest(rig, "/api/import", length, address=address))
                for address in addresses
            ]
            with rig.measured():
                for upload in begun:
                    upload.send(bytes(n * MB // len(begun) + 2**16))
                return first_answer(begun)[1]

    return attempt


# On sockets


def sockets(hello, address=lambda number: "127.0.0.1"):
    """Open `n` sockets, each with the fields `hello(gm)`."""

    def attempt(rig, n):
        gm = Seat.host(rig)
        with ExitStack() as stack:
            for number in range(n):
                with rig.measured():
                    link = socket.create_connection(
                        ("127.0.0.1", rig.port), 30, (address(number), 0)
                    )
                    opened = stack.enter_context(Socket(rig, gm.table, sock=link))
                    with suppress(ConnectionClosed):  # It may have been refused already.
                        opened.write({"type": "hello", **hello(gm)})
                    refusal = opened.read().get("error")
                assert refusal is None or number == n - 1, refusal
        return refusal

    return attempt


def frames(make, words=""):
    """Send the frames `make(n)` on a socket, and return the first refusal that has the words."""
    last = {"type": "command", "id": "last", "do": "say", "text": "Ahoy"}

    def attempt(rig, n):
        with Duel(rig).ann.socket() as ann:
            rig.lower(rig.lowered)
            with rig.measured():
                with suppress(ConnectionClosed):  # Why it was closed is still to be read.
                    for frame in [*make(n), last]:
                        ann.write(frame)
                return _first_refusal(ann, words)

    return attempt


def _first_refusal(socket, words):
    try:
        while not (result := socket.read("result"))["ok"]:
            if words in result["error"]:
                return result["error"]
    except ConnectionClosed as closed:
        return str(closed)
    return None
