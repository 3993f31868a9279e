"""The largest scenario of each game: as many ships, as much map and as many turns as it allows."""

import math

import msgspec

from rules import registry


def _changed(shipped, **changes):
    document = msgspec.to_builtins(registry.scenario(shipped)) | changes
    return registry.read_scenario(msgspec.json.encode(document))


def wsim():
    """Return 300 ships of the line, in ten columns that are within range of each other."""
    ships = [
        {
            "id": f"his-majestys-ship-{n}",
            "name": f"His Majesty's Ship {n}",
            "side": ("blue", "red")[n % 2],
            "build": "type/British 74",
            "bow": [n % 10 * 5, n // 10 * 3],
            "heading": 0,
        }
        for n in range(300)
    ]
    land = [[300 + 2 * (n % 70), 2 * (n // 70)] for n in range(5000)]
    shoals = [[-q, r] for q, r in land]
    options = {"turn_limit": 500, "changing_wind": False, "withdrawal_range": 200}
    return _changed("wsim/even-match", ships=ships, land=land, shoals=shoals, options=options)


def voyage(ships=12, sides=("heron", "fox"), breadth=200):
    """Return a voyage of 1,000 days with no aim, on a square sea."""
    return _changed(
        "voyage/first-voyage",
        sides=[{"id": side, "name": side.title()} for side in sides],
        ships=[
            {"id": f"ship-{n}", "name": f"Ship {n}", "side": sides[n % len(sides)]}
            | {"craft": "caravel"}
            for n in range(ships)
        ],
        generate={"width": breadth, "height": breadth, "land": 15, "traders": list("ABCDEFGHIJ")},
        aim=None,
        options={"day_limit": 1000},
    )


def skirmish():
    """Return 24 ships with eight hands each, in two lines, off a coast of 5,000 points."""
    party = [{"id": f"hand-{n}", "name": f"Hand {n}", "job": "laying"} for n in range(8)]
    design = registry.scenario("skirmish/even-match").ships[0].design
    ships = [
        {
            "id": f"ship-{n}",
            "name": f"Ship {n}",
            "side": ("blue", "red")[n % 2],
            "design": msgspec.to_builtins(design),
            "place": [500 * (n % 2), 200 * (n // 2)],
            "heading": (4, 12)[n % 2],
            "party": party,
        }
        for n in range(24)
    ]
    turn = 2 * math.pi / 5000
    coast = [
        [round(9000 + (6000 + 9 * (n % 2)) * math.cos(n * turn)), round(6000 * math.sin(n * turn))]
        for n in range(5000)
    ]
    options = {"quick_reload": True, "round_limit": 500, "escape_range": 10_000}
    return _changed("skirmish/even-match", ships=ships, shore={"coasts": [coast]}, options=options)


def scalawag():
    """Return eight sides with six ships each, on a map of 80 by 80."""
    shipped = msgspec.to_builtins(registry.scenario("scalawag/free-for-all"))
    starts = {side: start | {"fleet": ["harrier"] * 4} for side, start in shipped["starts"].items()}
    ships = [
        {
            "id": f"{side}-guard-{n}",
            "name": f"Guard {n}",
            "side": side,
            "design": "harrier",
            "hex": [round(each * (1.3 + n / 5)) for each in start["hex"]],
            "heading": start["heading"],
        }
        for side, start in starts.items()
        for n in range(2)
    ]
    return _changed(
        "scalawag/free-for-all",
        starts=starts,
        ships=ships,
        map={"width": 80, "height": 80, "seed": 3},
        options={"tonnage_limit": 620, "round_limit": 200},
    )


LARGEST = {"wsim": wsim, "voyage": voyage, "skirmish": skirmish, "scalawag": scalawag}
