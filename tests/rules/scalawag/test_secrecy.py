"""Two fights that differ in one of red's secrets look the same to blue and to spectators."""

import msgspec
import pytest

from rules.core.refusals import Refusal
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.design import STOCK
from rules.scalawag.model.events import Fired
from tests.support.games.scalawag import (
    AREAS,
    JHONNYS,
    LONG_NINES,
    Fight,
    command,
    design,
    events_for,
    ship,
    shot,
    weapon,
)

OUTSIDERS = ("blue", "spectators")
PROBES = [
    command("move", ship="a", steps="FFFF"),
    command("move", ship="a", to=[0, -3]),
    *(command("move", ship=key) for key in ("x", "wasp")),
    *(command("fire", shots=[shot(target=key)]) for key in ("x", "wasp")),
    *(command("fire", shots=[shot(9, by=key, target="a")]) for key in ("x", "wasp")),
    command("bring", captain="red", ships=[]),
]


def answer_to(view, actor, probe):
    try:
        return msgspec.to_builtins(SCALAWAG.preview(view, actor, probe))
    except Refusal as refusal:
        return str(refusal)


class Transcript:
    """All that each audience is sent or can ask, each time that it changes."""

    def __init__(self, game):
        self.game, self.answers = game, []
        self.told = {name: [game.sent_to(name, game.opening)] for name in (*OUTSIDERS, "gm")}

    def note(self, events):
        for name, updates in self.told.items():
            view, log = self.game.sent_to(name, events)
            if log or view != updates[-1][0]:
                updates.append((view, log))
                if name == "blue":
                    self._probe()

    def _probe(self):
        view, actor = self.game.view(), self.game.actor("blue")
        answers = [answer_to(view, actor, probe) for probe in PROBES]
        self.answers.append((answers, SCALAWAG.prompt(view, actor)))

    @property
    def outside(self):
        return [self.answers, *(self.told[name] for name in OUTSIDERS)]


def transcript(secret=None, prepare=None, red=None, gun=4, in_her_turn=None, **conditions):
    """Return the transcript of a round in which each side moves, and hits the other's bow."""
    game = Fight(ship("a", **JHONNYS), ship("x", (4, -2), **JHONNYS | (red or {})), **conditions)
    told = Transcript(game)
    for change in (prepare, secret):
        told.note(change(game) if change else [])
    told.note(game.move("F"))
    told.note(in_her_turn(game) if in_her_turn else [])
    told.note(game.move("F", by="x"))
    if "x" in game.sees("blue"):
        told.note(game.fire(shot()))
        told.note(game.fire(shot(gun, by="x", target="a")))
    told.note(game.until("combat", 2))
    return told


def wasp(**fields):
    return lambda game: game.overrule("ship", name="Wasp", captain="red", **fields)


def hidden_wasp(**fields):
    return wasp(**{"hex": [0, -3], "hidden": True} | fields)


SECRETS = {
    "her armor": {"red": {"armor": {"bow": {"compound": 1}, "bilge": {"synthetic": 1}}}},
    "her ammunition": {"red": {"weapons": [each | {"ammo": "round"} for each in LONG_NINES]}},
    "her other weapons": {"red": {"weapons": [weapon("port"), weapon(pounds=6)]}, "gun": 0},
    "which of three like weapons fires": {"gun": 5},
    "her magazine": {"secret": lambda game: game.overrule("damage", "x", grape=0, chain=40)},
    "a hidden ship in a previewed path": {"secret": hidden_wasp()},
    "a hidden ship that moves": {
        "secret": hidden_wasp(),
        "in_her_turn": lambda game: game.move("FF", by="wasp"),
    },
    "a hidden ship that is damaged": {
        "secret": lambda game: hidden_wasp()(game) + game.overrule("damage", "wasp", mast=0)
    },
    "a hidden ship that is removed": {"secret": lambda g: hidden_wasp()(g) + g.remove("wasp")},
    "a reinforcement": {"secret": wasp(hex=[0, -3], arrives=9)},
    "a hidden reinforcement": {"secret": hidden_wasp(arrives=2)},
}


@pytest.fixture(scope="module")
def plain():
    return transcript()


@pytest.mark.parametrize("secret", SECRETS)
def test_the_enemy_and_spectators_cannot_tell(plain, secret):
    other = transcript(**SECRETS[secret])

    assert other.told["gm"] != plain.told["gm"]
    assert other.outside == plain.outside


def test_the_comparison_notices_a_ship_that_is_not_hidden(plain):
    in_the_open = transcript(wasp(hex=[0, -3]), in_her_turn=lambda game: game.move(by="wasp"))
    assert in_the_open.outside != plain.outside


def test_a_ship_that_is_built_anew_at_the_same_tonnage_looks_no_different():
    stock = next(key for key, each in STOCK.items() if each.design.tons == 45)
    game = Fight(ship("a"), ship("x", (4, -2)))
    before = [game.sent_to(name, []) for name in OUTSIDERS]
    events = game.overrule("ship", "x", stock=stock)

    assert [game.sent_to(name, events) for name in OUTSIDERS] == before
    assert "built anew" in game.sent_to("red", events)[1][0]["text"]


def test_all_see_her_damage_and_the_weapon_that_she_fired(plain):
    seen = plain.game.view("spectators")

    assert (seen.ships["x"].taken, seen.sheets, seen.health) == ({"bow": 30}, {}, {})
    assert [(each.mount, each.pounds) for each in seen.ships["x"].shown] == [("port", 9)]


def test_a_ship_with_no_shot_to_fire_is_waited_for_like_any_other():
    def holding_fire(weapons):
        told = Transcript(Fight(ship("a"), ship("x", (4, -2), weapons=weapons)))
        for _ in range(4):
            told.note(told.game.skip())
        return told.outside

    assert holding_fire([]) == holding_fire(LONG_NINES)


@pytest.mark.parametrize("open_sheets", [False, True])
def test_a_fleet_is_sealed_until_all_have_brought_one(open_sheets):
    def sealed(*fleets):
        told = Transcript(Fight(phase="fleets", open_sheets=open_sheets))
        for fleet in fleets:
            told.note(told.game.bring("red", *fleet))
        return told

    one, other = sealed([JHONNYS]), sealed([design(30)], [design(20), design(25)])

    assert one.told["gm"] != other.told["gm"]
    assert one.outside == other.outside


def test_neither_the_name_nor_the_id_of_a_stock_ship_tells_which_she_is():
    def launched(pick):
        told = Transcript(Fight(phase="fleets"))
        told.note(told.game.bring("red", pick) + told.game.bring("blue", JHONNYS))
        return told.outside

    one, other, *_ = (key for key, each in STOCK.items() if each.design.tons == 45)
    assert launched(one) == launched(other)


@pytest.mark.parametrize("audience", OUTSIDERS)
def test_open_sheets_show_armor_weapons_and_magazines(audience):
    seen = transcript(open_sheets=True).game.view(audience)

    assert [seen.health["x"][area] for area in AREAS] == [46, 48, 48, 52, 52, 43, 46, 30]
    assert len(seen.sheets["x"].design.weapons) == 6
    assert seen.sheets["x"].magazine == {"round": 19, "grape": 10, "chain": 0}


@pytest.mark.parametrize("secret", [hidden_wasp(), wasp(hex=[0, -3], arrives=9)])
def test_open_sheets_do_not_show_a_concealed_ship(secret):
    assert transcript(secret, open_sheets=True).outside == transcript(open_sheets=True).outside


def thick_fog(game):
    return wasp(hex=[9, 0], hidden=True)(game) + game.overrule("fog", range=2)


IN_THE_FOG = {
    "she is moved": lambda game: game.overrule("ship", "x", hex=[-9, 9], heading=3),
    "she is damaged": lambda game: game.overrule("damage", "x", bow=0),
    "a hidden lookout": lambda game: game.overrule("ship", "wasp", hex=[1, 0]),
}


@pytest.mark.parametrize("secret", IN_THE_FOG)
def test_what_befalls_a_ship_in_the_fog_is_not_known(secret):
    one, other = transcript(None, thick_fog), transcript(IN_THE_FOG[secret], thick_fog)

    assert one.told["gm"] != other.told["gm"]
    assert one.outside == other.outside


@pytest.mark.parametrize(
    "secret",
    [lambda game: game.remove("x"), lambda game: game.overrule("ship", "x", arrives=5)],
    ids=["removed", "put off"],
)
def test_her_mark_stays_though_the_gm_takes_her_out_of_the_fog(secret):
    game = Fight(ship("a"), ship("x", (4, -2)), ship("y", (9, 0)))
    game.overrule("fog", range=2)
    before = game.sent_to("blue", [])

    assert game.sent_to("blue", secret(game)) == before


def three_sided(*greens):
    """Return the transcript of two rounds in which all pass, and green has only these ships."""
    game = Fight(ship("a"), ship("x", (4, -2)), ship("g", (-9, 0)), phase="lobby")
    game.remove("g")
    for fields in greens:
        game.overrule("ship", name="Griffin", captain="green", hex=[-9, 0], **fields)
    game.begin()
    for side in ("blue", "red"):
        game.bring(side)
    game.bring("green", design())
    game.opening = []

    told = Transcript(game)
    told.note(game.overrule("damage", "green-1", bilge=0))
    while game.state.round < 3:
        told.note(game.skip())
    return told


@pytest.mark.parametrize("concealed", [{"hidden": True}, {"arrives": 9}])
def test_the_order_and_the_waits_do_not_tell_a_concealed_fleet_from_none(concealed):
    beaten, hidden_wasp = three_sided(), three_sided(concealed)

    assert beaten.told["gm"] != hidden_wasp.told["gm"]
    assert beaten.outside == hidden_wasp.outside
    assert all(msgspec.json.decode(view)[0]["awaited"] for view, _ in hidden_wasp.told["blue"])


def test_the_id_of_a_ship_that_is_brought_does_not_make_room_for_a_hidden_one():
    def launched(*ships):
        game = Fight(ship("a"), ship("x", (4, -2)), *ships, phase="fleets")
        events = game.bring("blue") + game.bring("red", JHONNYS)
        return [game.sent_to(name, events) for name in OUTSIDERS], len(game.view("red").sheets)

    plain, hidden_wasp = launched(), launched(ship("w", (0, -9), hidden=True) | {"id": "red-1"})

    assert (plain[1], hidden_wasp[1]) == (2, 3)
    assert plain[0] == hidden_wasp[0]


WAYS = {
    "flanking from afar": ((4, 8), "F" * 10, "flanking"),
    "round a corner": ((1, 1), "RFFFL", "cruising"),
    "astern": ((4, -3), "B", "cruising"),
}
"""To the hex (4, -2), heading north: where from, her steps, and her mode."""
STAYING = (4, -2), "", "cruising"

CONCEALMENTS = {
    "hidden, until the GM shows her": ({}, lambda g: g.overrule("ship", "w", hidden=False)),
    "hidden, with open sheets": (
        {"open_sheets": True},
        lambda g: g.overrule("ship", "w", hidden=False),
    ),
    "in fog, until it lifts": ({"fog": 1}, lambda g: g.overrule("fog", range=0)),
}


def revealed_after(way, concealment):
    """Have a ship sail unseen and be revealed. Then each fires at the other, and a round passes."""
    (start, steps, mode), (conditions, reveal) = way, CONCEALMENTS[concealment]
    concealed = ship("w", start, hidden="fog" not in conditions, **JHONNYS)
    game = Fight(ship("a", **JHONNYS), concealed, ship("x", (12, 6)), **conditions)

    told = Transcript(game)
    told.note(game.skip())
    told.note(game.move(steps, mode, by="w"))
    told.note(reveal(game))
    told.note(game.skip())
    told.note(game.fire(shot(target="w")))
    told.note(game.fire(shot(4, by="w", target="a")))
    told.note(game.until("combat", 2))
    return told


@pytest.mark.parametrize("concealment", CONCEALMENTS)
@pytest.mark.parametrize("way", WAYS)
def test_a_ship_that_is_revealed_shows_nothing_of_how_she_came(way, concealment):
    one, other = revealed_after(STAYING, concealment), revealed_after(WAYS[way], concealment)

    assert "w" in other.game.sees("spectators")
    assert one.told["gm"] != other.told["gm"]
    assert one.outside == other.outside


def test_her_unseen_move_spoils_her_aim_but_only_her_side_is_shown_the_sum():
    game = Fight(ship("a"), ship("w", (4, 8), hidden=True), ship("x", (12, 6)))
    game.skip()
    game.move("F" * 10, "flanking", by="w")
    game.until("combat")
    game.skip()
    events = game.fire(shot(4, by="w", target="a"))
    fired = [event for event in events if isinstance(event, Fired)]
    (ours,), (theirs,) = events_for("red", fired), events_for("blue", fired)

    assert "flanking" in " ".join(ours.why)
    assert "flanking" not in " ".join(theirs.why)
    assert (ours.text, ours.rolls) == (theirs.text, theirs.rolls)


def test_a_move_in_fog_makes_her_harder_to_hit_but_only_a_side_that_saw_it_is_shown_how_much():
    """Six hexes add 2 to the roll."""
    ships = ship("a"), ship("x", (4, 4)), ship("g", (8, -4)), ship("b", (3, 4))
    game = Fight(*ships, fog=4)
    game.skip()
    game.move("F" * 6, by="x")
    game.until("combat")

    def odds(key):
        offers = (each.shots.get("x") for each in game.view("gm").batteries[key])
        return next(each for each in offers if each)["round"]

    by_blue = odds("a")
    game.skip()
    game.skip()
    by_green = odds("g")
    assert by_blue.needed.total - by_green.needed.total == 2
    assert (by_blue.is_best_case, by_green.is_best_case) == (False, True)

    weapon = next(each for each in game.view("gm").batteries["g"] if "x" in each.shots).ready[0]
    events = game.fire(shot(weapon, by="g", target="x"))
    fired = [event for event in events if isinstance(event, Fired)]
    (true,), (theirs,) = events_for("gm", fired), events_for("green", fired)
    assert str(by_blue.needed.total) in true.why[0]
    assert "secret" in theirs.why[0]
