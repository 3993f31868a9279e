"""The public interface, as a bot would use it."""

import itertools
import json
import re
import time
import urllib.error
import urllib.parse
import urllib.request

from websockets.sync.client import connect

from tests.support.server import DUEL

_ids = itertools.count(1)


def merged(target, patch):
    """Return the target with a JSON Merge Patch (RFC 7396) applied."""
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def without_timestamps(text):
    return re.sub(r'"at": ?"[^"]*"', "", text)


def until(condition, seconds=15):
    """Poll for what happens in the server's own time."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return outcome


class Seat:
    def __init__(self, server, table, token, invites=None):
        self.server, self.table, self.token, self.invites = server, table, token, invites

    @classmethod
    def host(cls, server, name="Gwen", role="gm", scenario=DUEL, **more):
        body = {"scenario": scenario, "name": name, "role": role, **more}
        status, made = server.call("/api/tables", body)
        assert status == 201, made
        return cls(server, made["table"], made["token"], made["invites"])

    def invite(self, name, role="player"):
        status, joined = self.server.call("/api/join", {"invite": self.invites[role], "name": name})
        assert status == 200, joined
        return Seat(self.server, joined["table"], joined["token"])

    def call(self, path="", body=None):
        return self.server.call(f"/api/tables/{self.table}{path}", body, self.token)

    def page(self, path=""):
        """Return the status and text of `/` or one of the table's pages, in this seat's browser."""
        browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )
        url = f"{self.server.url}/seat/{self.token}"
        with browser.open(url) as response:
            csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', response.read().decode())
        browser.open(url, urllib.parse.urlencode({"csrfmiddlewaretoken": csrf[1]}).encode()).close()
        try:
            response = browser.open(
                self.server.url + (path if path == "/" else f"/t/{self.table}{path}")
            )
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode()

    def state(self, query=""):
        status, state = self.call(query)
        assert status == 200, state
        return state

    @property
    def view(self):
        return self.state()["view"]

    def send(self, do, **fields):
        return self.call("/commands", {"id": f"c{next(_ids)}", "do": do, **fields})

    def do(self, do, **fields):
        answer = self.send(do, **fields)
        assert answer == (200, {"ok": True}), answer

    def default(self):
        state = self.state()
        prompts = [p for p in state["view"]["prompts"] if p["seat"] == state["you"]["seat"]]
        return prompts[0]["default"] if prompts else None

    def answer(self, **changes):
        """Give the default order, with any changes to it."""
        self.do(**self.default() | changes)

    def socket(self, **hello):
        socket = Socket(self.server, self.table)
        socket.write({"type": "hello", "token": self.token, **hello})
        assert socket.read()["type"] == "state"
        return socket


class Duel:
    """A table with Gwen the GM, Ann in Shannon, Bob in Chesapeake, and Sam watching."""

    def __init__(self, server, start=True, **table):
        self.gm = Seat.host(server, **table)
        self.ann, self.bob = self.gm.invite("Ann"), self.gm.invite("Bob")
        self.sam = self.gm.invite("Sam", "spectator")
        for player, side in zip((self.ann, self.bob), self.gm.view["sides"], strict=True):
            player.do("take_side", side=side["id"])
        if start:
            self.gm.do("start")

    def come_alongside(self):
        """Sail the even match bow to bow without a shot, up to the second turn's grapple step."""
        self.ann.answer(plots={"castor": "4"})
        self.bob.answer(plots={"pollux": "4"})
        self.ann.answer(orders={})
        self.bob.answer(orders={})
        self.ann.answer(plots={"castor": "1"})
        self.bob.answer(plots={"pollux": "0"})


class Socket:
    """A client's socket, which keeps every frame, and the view and log that they add up to."""

    def __init__(self, server, table, **options):
        url = f"ws://127.0.0.1:{server.port}/ws/tables/{table}"
        self.connection = connect(url, proxy=None, max_queue=None, legacy=True, **options)
        self.frames, self.rev, self.view, self.log = [], None, None, []
        self.acknowledges = True

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.connection.close()

    def write(self, message):
        self.connection.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def read(self, *types):
        """Return the next frame of one of the types, or else the next that is not just a notice.

        Of a message that comes in pieces it returns the first, once it has read them all.
        """
        while True:
            raw = self.connection.recv(timeout=15)
            frame = json.loads(raw)
            if frame["type"] not in ("presence", "pong"):
                self.frames.append(raw)
            self._keep_up(frame)
            piece = frame
            while piece.get("more"):
                self.frames.append(self.connection.recv(timeout=15))
                self._keep_up(piece := json.loads(self.frames[-1]), is_continuation=True)
            if frame["type"] in types or (not types and frame["type"] != "presence"):
                return frame

    def _keep_up(self, frame, is_continuation=False):
        if frame["type"] == "state":
            self.rev, self.view, self.log = frame["rev"], frame["view"], frame["log"]
        elif frame["type"] == "update":
            assert frame["rev"] == self.rev if is_continuation else frame["rev"] > self.rev
            self.rev, self.view = frame["rev"], merged(self.view, frame["view"])
            self.log = self.log + frame["log"]
            if self.acknowledges:
                self.write({"type": "seen", "rev": self.rev})

    def command(self, do, **fields):
        self.write({"type": "command", "id": f"c{next(_ids)}", "do": do, **fields})
        return self.read("result")

    def catch_up(self):
        """Read all that was sent before now."""
        self.write({"type": "ping"})
        self.read("pong")

    def equals_fresh_load(self, seat):
        fresh = seat.state()
        self.catch_up()
        return (self.rev, self.view, self.log[-100:]) == (fresh["rev"], fresh["view"], fresh["log"])
