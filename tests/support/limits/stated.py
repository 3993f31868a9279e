"""Every limit that the manual states, with its words there and a way to reach it."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from tests.support.limits import attempts
from tests.support.limits.attempts import (
    HEADER,
    NEW_TABLE,
    QUESTION,
    SHIP_ROW,
    calls,
    calls_at_a_table,
    command,
    commands,
    copies,
    design,
    export,
    fleet_cell,
    fleet_list,
    frames,
    jottings,
    letters,
    list_of,
    nested,
    order,
    padded,
    padded_for,
    question,
    sample,
    saved,
    scenario,
    sockets,
)
from tests.support.limits.memory import MB

KB = 2**10
LOWERED = 4


@dataclass
class Limit:
    most: int
    attempt: Callable
    stated: str
    """The manual's words, as `page: words`, with ` & ` between several places."""
    figure: str = ""
    """How a refusal gives it, if not as a plain number."""
    constant: str = ""
    """The dotted name of what holds it, if it is to be lowered."""
    inside: bool = True
    """Whether the attempt at the edge itself is cheap, and is sound in every other way."""

    @property
    def edge(self):
        return LOWERED if self.constant else self.most

    @property
    def statements(self):
        """Return each page's name, with its words."""
        return [each.split(": ", 1) for each in self.stated.split(" & ")]

    def refusal(self, rig, n):
        rig.lower({self.constant: LOWERED} if self.constant else {})
        return self.attempt(rig, n)

    def refusal_past_it(self, rig):
        return self.refusal(rig, self.edge + 1)


def count(most, constant, attempt, stated, inside=True):
    return Limit(most, attempt, stated, constant=f"seaboard.{constant}", inside=inside)


def rate(most, seconds, constant, attempt, what, also="", inside=True):
    stated = f"hosting/limits: {what} | {most:,} in {seconds} seconds{also}"
    figure = f"{LOWERED} in {seconds} seconds"
    return Limit(most, attempt, stated, figure, f"seaboard.{constant}.most", inside)


def past(most, attempt, stated, figure=""):
    """Return a limit that is tried only past its edge."""
    return Limit(most, attempt, stated, figure, inside=False)


def _ships(ruleset, place):
    """Return a maker of `n` ships, each at the fields `place(number)`, on each side in turn."""
    ships = sample(ruleset)["ships"]
    return lambda n: [
        ships[at % len(ships)] | {"id": f"s{at}", "name": f"Ship {at}", **place(at)}
        for at in range(n)
    ]


def _hexes(n):
    return [[100 + at // 100, at % 100] for at in range(n)]


def _triangle(n):
    return [[1000, 1000], [n, 1000], [n, 1100]]


def _zigzag(n):
    """Return an outline of `n` points that does not cross itself."""
    return [[1000 + at, 1000 + at % 2] for at in range(n - 1)] + [[1000, 2000]]


def _lattice(n):
    """Return outlines that cross each other more than `n` times: bars across, and bars down."""
    bars = [[[1000, y], [9000, y], [9000, y + 9]] for y in range(1100, 1100 + 20 * 36, 20)]
    assert 4 * len(bars) ** 2 >= n
    return bars + [[[y, x] for x, y in bar] for bar in bars]


def _turns_of_gigabytes(n):
    """Return turns that are each an empty patch to a state of 1 MB."""
    patches = [{"moment": at, "turn": 1, "patch": {}} for at in range(2, n * 1024)]
    return [{"moment": 1, "turn": 1, "state": " " * MB}, *patches]


def _token(gm):
    return {"token": gm.token}


def _own_address(number):
    return f"127.0.0.{number + 1}"


def _say(number):
    return {"id": f"say-{number}", "do": "say", "text": "Ahoy"}


def _jot(kind, points, text=""):
    return {"kind": kind, "points": [[1, 1]] * points, "text": text}


_PING = {"type": "ping"}
_PING_AS_TEXT = json.dumps(_PING)
_FLEET = f"{HEADER}\n{SHIP_ROW}\n".encode()
_STATE = "scenes.0.state.fields"
_LINE = b'{"scene":0,"key":0,"entry":0}'
_STRANGER = {"name": "Shade", "craft": "cog", "square": [0, 0]}
_PLACE = {"kind": "landmark", "square": [3, 4]}
_CUTTER = {"speed": 40, "maneuverability": 4}
_PREPARED = {"name": "Marten", "side": "west", "design": "marten", "heading": 0}
_START = {"hex": [-6, 3], "heading": 1}
_SAILING = {"bow": [0, 0], "heading": 1, "class": 3, "speed": 4, "turning": 3, "plot": "0"}
_WSIM_MOVE = {"ask": "wsim.move", "wind": {"toward": 0, "velocity": 3}, "ships": [_SAILING]}
_LEGS = {
    "ask": "skirmish.move",
    "crew": "average",
    "wind_from": 0,
    "heading": 4,
    "legs": [],
} | _CUTTER
_CREW = {"crew": "average", "commander": 0}
_VOLLEY = {
    "ask": "skirmish.volley",
    "guns": 1,
    "gun": "small",
    "range": 10,
    "target": _CREW,
} | _CREW
_SAVE = {"ask": "skirmish.save", "hull": "frigate", "damage": 1}
_INITIATIVE = {"ask": "scalawag.initiative", "players": ["Ann"]}
_STEAMING = {"ask": "scalawag.move", "tons": 45, "mode": "full_steam", "steps": ""}


def _cutter(field):
    return scenario("skirmish", "ships.0.design", lambda n: _CUTTER | {"length": 100, field: n})


# fmt: off
_SERVER = [
    count(100_000, "tables.storage.quotas.MOST_TABLES", attempts.tables,
          "hosting/limits: 100,000 tables"),
    count(64, "tables.storage.quotas.MOST_PLAYERS", attempts.people("player"),
          "hosting/limits: 64 players and GMs & README: seats 64 players"),
    count(20_000, "tables.storage.quotas.MOST_SEATS", attempts.people("spectator"),
          "hosting/limits: 20,000 seats in all & README: 20,000 people in all"),
    count(200, "tables.domain.scenes.MOST_SCENES", attempts.scenes, "hosting/limits: 200 scenes"),
    count(10_000, "tables.storage.quotas.MOST_SOCKETS", sockets(_token, _own_address),
          "hosting/limits: 10,000 sockets"),
    count(2000, "tables.storage.quotas.MOST_SOCKETS_PER_ADDRESS", sockets(_token),
          "hosting/limits: 2,000 sockets"),
    count(200, "tables.storage.quotas.MOST_SCREENS",
          sockets(lambda gm: {"invite": gm.invites["spectator"]}),
          "hosting/limits: 200 big screens"),
    Limit(20, sockets(_token), "hosting/limits: a seat | 20 sockets"),
    count(1024, "tables.storage.quotas.MOST_UPLOADED_MB",
          attempts.uploads(["127.0.0.1", "127.0.0.2"]),
          "hosting/limits: 1,024 MB of uploads", inside=False),
    count(256, "tables.storage.quotas.MOST_UPLOADED_MB_PER_ADDRESS",
          attempts.uploads(["127.0.0.1"] * 2),
          "hosting/limits: 256 MB of uploads", inside=False),
    Limit(36_500, attempts.days_to_keep, "hosting/command-line: 1 to 36,500"),
]

_REQUESTS = [
    Limit(64 * KB, padded("/api/ask", QUESTION),
          "hosting/limits: a message, or any other body | 64 KB"
          " & api/referee: at most 64 KB", "64 KB"),
    Limit(16, question(QUESTION, "more", lambda n: nested(n - 1)),
          "hosting/limits: nested 16 deep & api/referee: 16 levels", inside=False),
    Limit(64 * KB, frames(lambda n: [_PING_AS_TEXT.ljust(n)]),
          "hosting/limits: 64 KB, nested", "64 KB"),
    past(MB, frames(lambda n: [_PING_AS_TEXT.ljust(n)]),
          "hosting/limits: over 1 MB closes", "1 MB"),
    Limit(MB, padded("/api/tables", NEW_TABLE | {"scenario": sample("wsim")}),
          "api/http: scenario of up to 1 MB"
          " & hosting/limits: with a whole scenario | 1 MB", "1 MB"),
    past(3 * MB, attempts.form_of_size, "hosting/limits: as a form, 3 MB", "3 MB"),
    past(16 * KB, attempts.headers(lambda n: {"Cookie": letters(n)}),
          "hosting/limits: 16 KB", "16 KB"),
    Limit(500, attempts.headers(lambda n: {f"H{at}": "x" for at in range(n - 1)}),
          "hosting/limits: 500 headers"),
    Limit(40, attempts.posted("/api/tables", NEW_TABLE, "name", letters),
          "hosting/limits: a name | 40"),
    Limit(1000, command("say", lambda n: {"text": letters(n)}),
          "hosting/limits: a chat line | 1,000"),
    Limit(10_000, command("set_notes", lambda n: {"text": letters(n)}),
          "hosting/limits: notes | 10,000"),
    Limit(100, command("roll", lambda n: {"dice": f"{n}d6"}), "playing/table: up to 100 dice"),
    Limit(1000, command("roll", lambda n: {"dice": f"d{n}"}), "playing/table: up to 1,000 sides"),
    Limit(20, command("set_spectators", lambda n: {"delay": n}),
          "gm/running-a-table: up to 20 turns"),
    Limit(14 * 86_400, command("set_pace", lambda n: {"seconds": n}),
          "api/table: 30 seconds to 14 days"),
]

_RATES = [
    rate(120, 600, "tables.rate_limits.NEW_TABLES", calls("/api/tables", NEW_TABLE), "new tables"),
    rate(20, 600, "tables.rate_limits.IMPORTS", calls("/api/import", saved("wsim")), "imports",
         " & gm/export-and-import: 20 imports in ten minutes"),
    rate(20, 60, "tables.rate_limits.EXPORTS", calls_at_a_table("/export"), "exports",
         " & gm/export-and-import: 20 exports in one"),
    rate(6000, 60, "tables.rate_limits.JOINS",
         lambda rig, n: attempts.people("spectator")(rig, n + 1), "attempts to join"),
    rate(60, 60, "tables.rate_limits.REPORTS", attempts.reports(""), "reports"),
    rate(20, 60, "tables.rate_limits.DICE_CHECKS", attempts.reports("?hash="),
         "checks of the dice"),
    rate(300, 5, "tables.rate_limits.QUESTIONS",
         calls("/api/ask", QUESTION), "questions to the referee"),
    rate(300, 5, "tables.rate_limits.SURVEYS", calls("/api/designs", sample("design")),
         "checks of a ship design"),
    rate(20, 10, "tables.rate_limits.FLEET_LISTS", calls("/api/fleets", _FLEET), "fleet lists"),
    rate(300, 5, "tables.rate_limits.CHECKS", calls("/api/drafts", sample("wsim")),
         "checks of a scenario in the editor"),
    rate(240, 60, "tables.rate_limits.LAYOUTS", calls("/api/drafts/drawn", sample("wsim")),
         "maps and previews for the editor"),
    rate(100, 5, "tables.rate_limits.COMMANDS", commands("set_notes", lambda n: {"text": f"{n}"}),
         "commands"),
    rate(200, 5, "tables.rate_limits.READS", calls_at_a_table("/log"), "reads and previews"),
    rate(30, 10, "tables.rate_limits.CHAT", calls_at_a_table("/commands", _say),
         "chat lines, rolls and nudges"),
    rate(10, 10, "tables.rate_limits.ADVICE", calls_at_a_table("/advice"), "requests for advice"),
    rate(15, 5, "tables.rate_limits.PINGS", frames(copies({"type": "point", "x": 0, "y": 0})),
         "pings on the chart"),
    rate(300, 5, "tables.rate_limits.MESSAGES", frames(lambda n: [_PING] * (n - 1)), "messages",
         inside=False),
    rate(1000, 5, "tables.rate_limits.FLOOD", frames(copies("?"), "ignored refusals"),
         "refusals, after which it is closed"),
    count(20, "tables.rate_limits.WRONG_PASSWORDS.most", attempts.wrong_passwords,
          "hosting/setup: 20 wrong guesses"),
]

_FILES = [
    Limit(MB, padded("/api/drafts", sample("wsim")),
          "api/files: may be up to 1 MB & gm/scenario-editor: up to 1 MB"
          " & hosting/limits: fleet list | 1 MB", "1 MB"),
    Limit(MB, padded("/api/designs", sample("design")), "api/files: may be up to 1 MB", "1 MB"),
    Limit(MB, padded("/api/fleets", _FLEET), "api/files: may be up to 1 MB", "1 MB"),
    past(MB, padded_for("validate", sample("wsim")), "api/files: may be up to 1 MB", "1 MB"),
    past(64, scenario("wsim", "title", lambda n: nested(n - 1)),
         "api/files: nested 64 deep"),
    past(200_000, design("weapons", lambda n: list_of(b"{}", n)), "api/files: 200,000 lists and"),
    Limit(80, design("name", letters), "api/scalawag: 1 to 80"),
    Limit(100, design("weapons", copies(sample("design")["weapons"][0])), "api/files: 100 weapons"),
    Limit(1000, design("armor.bow.wood"), "api/files: 1,000 layers"),
    Limit(155, design("tons"), "api/scalawag: 20 to 100 in steps of 5, 130 or 155"),
    Limit(300, fleet_list(lambda n: HEADER + "".join(
        f"\n{SHIP_ROW.replace('Resolute', f'No. {at}')}" for at in range(n)
    )), "api/files: a fleet list | 300"),
    Limit(100, fleet_list(lambda n: f"{HEADER}{',x' * (n - 15)}\n{SHIP_ROW}"),
          "api/files: up to 100 columns"),
    Limit(100, fleet_list(lambda n: "Title\n" * (n - 1) + _FLEET.decode()),
          "api/files: first 100 rows"),
    Limit(80, fleet_cell("name", letters), "gm/fleet-lists: up to 80 characters"),
    Limit(200, fleet_cell("rate"), "gm/fleet-lists: `points` | 1 to 200"),
    Limit(200, fleet_cell("points"), "gm/fleet-lists: `points` | 1 to 200"),
    Limit(5, fleet_cell("class"), "gm/fleet-lists: `ship_class` | 1 to 5"),
    Limit(7, fleet_cell("full_speed"), "gm/fleet-lists: 5 to 7"),
    Limit(3, fleet_cell("turning"), "gm/fleet-lists: 1 to 3"),
    Limit(40, fleet_cell("hull"), "gm/fleet-lists: `hull` | 1 to 40"),
    Limit(40, fleet_cell("guns"), "gm/fleet-lists: 0 to 40 squares a side"),
    Limit(40, fleet_cell("crew"), "gm/fleet-lists: sections of 1 to 40"),
    Limit(4, fleet_cell("rigging", lambda n: "+".join("5" * n)),
          "gm/fleet-lists: one to four sections"),
]

_EXPORTS = [
    # `test_tls` imports a file of just this size, and `test_sizes` fills a table.
    past(200 * MB, padded("/api/import", saved("wsim")),
         "gm/export-and-import: 200 MB & hosting/limits: its export | 200 MB", "200 MB"),
    past(200 * MB, padded_for("import", saved("wsim")), "gm/export-and-import: 200 MB", "200 MB"),
    past(200 * MB, padded_for("verify", saved("wsim")), "gm/export-and-import: 200 MB", "200 MB"),
    past(200, export("wsim", "scenes", copies(saved("wsim")["scenes"][0])),
          "gm/export-and-import: 200 scenes"),
    past(10_000, export("wsim", f"{_STATE}.turn"), "gm/export-and-import: 10,000 turns"),
    past(4, export("wsim", "scenes.0.turns", _turns_of_gigabytes), "api/files: 4 GB"),
    past(200_000, export("wsim", f"{_STATE}.turn", lambda n: list_of(b"[]", n)),
         "api/files: 200,000 lists and objects"),
    past(500_000, export("wsim", f"{_STATE}.turn", lambda n: list_of(b"0", n)),
         "api/files: 500,000 values"),
    past(400_000, export("wsim", "parts", lambda n: list_of(b"{}", n)), "api/files: 400,000 parts"),
    past(30_000, export("wsim", "logs", lambda n: {f"seat:{at}": [] for at in range(n)}),
         "api/files: 30,000 logs"),
    past(1_500_000, export("wsim", "logs.gm", lambda n: list_of(_LINE, n)),
         "api/files: 1,500,000 log lines"),
    past(500, export("wsim", f"{_STATE}.sea.ships", lambda n: dict.fromkeys(range(n))),
         "gm/export-and-import: 500 ships"),
    past(200, export("voyage", "parts.0.width"), "gm/export-and-import: map of 200"),
    past(40_000, export("wsim", f"{_STATE}.sea.land", lambda n: [[99, 1, n]]),
         "gm/export-and-import: 40,000 hexes"),
]

_WSIM = [
    Limit(300, scenario("wsim", "ships", _ships("wsim", lambda at: {"bow": [20 + 3 * at, 0]})),
          "api/files: `wsim` | 300 & api/wsim: up to 300"),
    Limit(5000, scenario("wsim", "land", _hexes),
          "api/files: 5,000 hexes of land & api/wsim: up to 5,000"),
    Limit(5000, scenario("wsim", "shoals", _hexes), "api/files: 5,000 of shoals"),
    Limit(100_000, scenario("wsim", "land", lambda n: [[n, 0]]), "api/files: 100,000 hexes of"),
    Limit(50, scenario("wsim", "fog"), "api/wsim: up to 50 hexes & api/wsim: up to 50. 0"),
    Limit(50, scenario("wsim", "ships.0.sighted_within"), "api/wsim: 0 to 50 hexes"),
    Limit(6, scenario("wsim", "wind.velocity"),
          "api/wsim: `velocity` (0 to 6) & api/wsim: strength of 0 to 6"),
    Limit(7, scenario("wsim", "wind.change_number"), "api/wsim: 1 to 7"),
    Limit(5, scenario("wsim", "wind.toward"), "api/wsim: headings 0 to 5"),
]

_VOYAGE = [
    Limit(12, scenario("voyage", "ships", _ships("voyage", lambda at: {"square": [at, 0]})),
          "api/files: `voyage` | 12 & api/voyage: up to 12"),
    Limit(30, scenario("voyage", "strangers", lambda n: {f"s{at}": _STRANGER for at in range(n)}),
          "api/files: 30 strangers & api/voyage: 30 strangers"),
    past(500, scenario("voyage", "places", lambda n: {f"p{at}": _PLACE for at in range(n)}),
         "api/files: 500 places & api/voyage: 500 places"),
    past(200, scenario("voyage", "rows", lambda n: ["." * n] * 20), "api/files: 200 by 200"),
    past(200, scenario("voyage", "rows", lambda n: ["." * 20] * n), "api/files: 200 by 200"),
    Limit(100, scenario("voyage", "strangers", lambda n: {
        "shade": _STRANGER | {"or_one_of": {"arrives": list(range(2, n + 2))}}
    }), "api/voyage: up to 100 other values"),
    past(200, command("new_sea", lambda n: {"width": n, "height": 20, "land": 9}, "voyage/lesson"),
         "api/voyage: 20 to 200"),
    past(50, command("new_sea", lambda n: {"width": 20, "height": 20, "land": n}, "voyage/lesson"),
         "api/voyage: 1 to 50 per cent"),
    Limit(2500, command("paint", lambda n: {"terrain": ".", "squares": [[0, 0]] * n},
                        "voyage/lesson"), "api/voyage: at most 2,500 squares"),
    Limit(200, commands("jot", lambda n: _jot("note", 1, "x"), "voyage/lesson"),
          "api/voyage: 200 jottings", constant="rules.voyage.play.chartwork.MOST_JOTTINGS"),
    past(4000, jottings(199, lambda n: _jot("line", n)), "api/voyage: 4,000 points"),
    past(10_000, jottings(200, lambda n: _jot("note", 1, letters(n))),
          "api/voyage: 10,000 letters"),
]

_SKIRMISH = [
    Limit(24, scenario("skirmish", "ships", _ships("skirmish", lambda at: {
        "place": [200 * at, -900]
    })), "api/files: `skirmish` | 24 & api/skirmish: 2 to 24"),
    Limit(5000, scenario("skirmish", "shore", lambda n: {
        "coasts": [_zigzag(n - 3)], "rocks": [_triangle(900)]
    }), "api/files: 5,000 points of shore & api/skirmish: 5,000 places in all"),
    past(5000, scenario("skirmish", "shore", lambda n: {"coasts": _lattice(n)}),
         "api/files: 5,000 crossings"),
    Limit(100_000, scenario("skirmish", "shore", lambda n: {"rocks": [_triangle(n)]}),
          "api/files: 100,000 ft"),
    Limit(8, scenario("skirmish", "ships.0.party", lambda n: [
        {"id": f"p{at}", "name": f"Hand {at}"} for at in range(n)
    ]), "api/skirmish: up to 8"),
    Limit(100, scenario("skirmish", "wind_changes", lambda n: {
        "2": {"from": 1, "or_one_of": {"round": list(range(3, n + 3))}}
    }), "api/skirmish: up to 100 other values"),
    Limit(15, scenario("skirmish", "wind.from"), "api/skirmish: Headings are 0 to 15"),
    Limit(200, _cutter("speed"), "api/skirmish: 5 to 200"),
    Limit(16, _cutter("maneuverability"), "api/skirmish: 1 to 16"),
    Limit(4, _cutter("commander"), "api/skirmish: 0 to 4"),
    Limit(200, _cutter("length"), "api/skirmish: 10 to 200"),
    Limit(60, _cutter("beam"), "api/skirmish: 4 to 60"),
    Limit(60, _cutter("port_guns"), "api/skirmish: up to 60 guns"),
    past(60, order("skirmish/even-match", "move", lambda n: {"legs": [{"sail": 0.1}] * n}),
         "api/skirmish: up to 60 of"),
    past(400, order("skirmish/even-match", "move", lambda n: {"drawn": [[0, 0]] * n}),
         "api/skirmish: up to 400"),
]

_SCALAWAG = [
    Limit(16, scenario("scalawag", "ships", lambda n: [
        _PREPARED | {"id": f"s{at}", "name": f"Ship {at}", "hex": [at % 4 - 4, at // 4 + 1]}
        for at in range(n)
    ]), "api/files: `scalawag` | 16 & api/scalawag: up to 16"),
    past(4, order("scalawag/even-match", "bring", lambda n: {"ships": ["marten"] * n}),
         "api/files: 4 for each & playing/scalawag: up to four ships"),
    Limit(8, scenario("scalawag", "starts.west", lambda n: _START | {"captains": n - 1}),
          "api/files: 8 captains & api/scalawag: 8 in all"),
    Limit(5, scenario("scalawag", "starts.west.heading"), "api/scalawag: headings 0 to 5"),
    Limit(80, scenario("scalawag", "map", lambda n: {"width": n, "height": 20, "seed": 1}),
          "api/files: 80 by 80 & api/scalawag: 10 to 80"),
]

_REFEREE = [
    Limit(100, question(_WSIM_MOVE, "ships", lambda n: [
        _SAILING | {"bow": [0, 3 * at]} for at in range(n)
    ]), "api/referee: up to 100 `ships`"),
    Limit(5, question(_WSIM_MOVE, "wind.toward"), "api/referee: headings 0 to 5"),
    Limit(6, question(_WSIM_MOVE, "wind.velocity"), "api/referee: velocity of 0 to 6"),
    Limit(7, question(_WSIM_MOVE, "ships.0.speed"), "api/referee: 3 to 7"),
    Limit(4, question(_WSIM_MOVE, "ships.0.sections_lost"),
          "api/referee: `sections_lost` is 0 to 4"),
    Limit(10, question({"ask": "voyage.weather", "season": "dry"}, "score"),
          "api/referee: (1 to 10)"),
    Limit(500, question(_LEGS, "legs", copies({"sail": 0.01})), "api/referee: up to 500 `legs`"),
    Limit(15, question(_LEGS, "heading"), "api/referee: Headings 0 to 15"),
    Limit(1_000_000, question(_LEGS, "speed"), "api/referee: up to 1,000,000"),
    Limit(16, question(_LEGS, "maneuverability"), "api/referee: 0 to 16"),
    Limit(4, question(_VOLLEY, "commander"), "api/referee: and 0 to 4"),
    Limit(60, question(_VOLLEY, "guns"), "api/referee: 1 to 60"),
    Limit(100, question(_SAVE, "damage"), "api/referee: `damage` (0 to 100)"),
    Limit(100, question(_INITIATIVE, "players", lambda n: [f"{at}" for at in range(n)]),
          "api/referee: 1 to 100 different"),
    Limit(2000, question(_INITIATIVE, "dice", copies(1)), "api/referee: At most 2,000"),
    Limit(1000, question(_STEAMING, "steps", lambda n: "L" * n), "api/referee: up to 1,000 of"),
    Limit(155, question(_STEAMING, "tons"), "api/referee: 20 to 100 in fives, 130 or 155"),
]
# fmt: on

LIMITS = [
    *_SERVER, *_REQUESTS, *_RATES, *_FILES, *_EXPORTS,
    *_WSIM, *_VOYAGE, *_SKIRMISH, *_SCALAWAG, *_REFEREE,
]  # fmt: skip
