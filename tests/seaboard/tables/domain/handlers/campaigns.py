"""Voyages for the tests of a campaign."""

from tests.support.room import Room


def start_a_race(strangers=0):
    """Start a race with the rivals in one square, and return the room and its seats."""
    room = Room("voyage/spice-race")
    sides = room.table.scene.scenario.side_ids
    gm = room.join("Gwen", "gm")
    players = [room.join(f"Captain {side}", side=side) for side in sides]
    (square,) = {tuple(hull["square"]) for hull in room.view(gm)["game"]["truth"]["hulls"].values()}
    for number in range(strangers):
        other = {"name": f"Shark {number}", "craft": "skiff", "square": square}
        room.do(gm, "set_stranger", stranger=other)
    room.do(gm, "set_options", options={"stop_at_meetings": True})
    room.do(gm, "start")
    return room, gm, *players


def ships_of(room, gm, *sides):
    (meeting,) = room.view(gm)["meetings"]
    return [ship["id"] for ship in meeting["ships"] if ship.get("side") in sides]


OURS, THEIRS = "wayfarer-1", "cormorant-2"


def fight(room, gm, ruleset="wsim", fates=None):
    room.do(gm, "open_battle", ruleset=ruleset)
    room.do(gm, "end_scene")
    room.do(gm, "carry_back", fates=fates or {})
