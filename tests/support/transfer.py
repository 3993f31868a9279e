"""Exporting, importing and verifying, as a bot or an operator would."""

import io
import json

from django.core.management import CommandError, call_command

from tests.support.client import Seat


def exported(seat):
    status, file = seat.call("/export")
    assert status == 200, file
    return file


def imported(server, file):
    """Import a file, and return the new seats by name, with a spectator as Sam."""
    status, made = server.call("/api/import", file)
    assert status == 201, made
    invites = {"spectator": made["spectators"]["invite"]}
    seats = {s["name"]: Seat(server, made["table"], s["token"], invites) for s in made["seats"]}
    return seats | {"Sam": next(iter(seats.values())).invite("Sam", "spectator")}


def play_until(turn, gm, *players):
    """Give default orders until a turn begins or the game ends."""
    while (view := gm.view)["status"] == "playing" and view["turn"] < turn:
        for seat in (gm, *players):
            if order := seat.default():
                seat.send(**order)


def verified(folder, file, *flags):
    """Return what `verify` prints, and its error if it fails."""
    path, out = folder / "table.json", io.StringIO()
    path.write_text(json.dumps(file), "utf-8")
    try:
        call_command("verify", path, *flags, stdout=out)
    except CommandError as error:
        return out.getvalue(), str(error)
    return out.getvalue(), None


def rolling_lines(file, log="gm"):
    return [line for line in file["logs"][log] if "rolls" in line["entry"]]


def at_a_meeting(server, **table):
    """Play The Narrows, with Gwen as GM, until Ann's Wayfarer has come up with Cormorant."""
    gm = Seat.host(server, scenario="voyage/the-narrows", **table)
    ann = gm.invite("Ann")
    ann.do("take_side", side="crew")
    gm.do("set_weather", score=7)
    gm.do("change_stranger", key="cormorant", square=[14, 10], craft="cog")
    gm.do("place_ship", ship="wayfarer", square=[14, 10])
    gm.do("start")
    return gm, ann


def open_battle(gm):
    ships = [ship["id"] for ship in gm.view["meetings"][0]["ships"]]
    gm.do("open_battle", ruleset="wsim", ships=ships)
