"""A battle's scenario file, to which concealed ships can be added."""

FRIGATE = "type/British 38"


def entry(name, side, bow, **more):
    ship = {"id": name.lower(), "name": name, "side": side, "build": FRIGATE}
    return ship | {"bow": bow, "heading": 2} | more


BLUE, RED = entry("Kestrel", "blue", [0, 0]), entry("Heron", "red", [14, -7])


def ambush(*ships, **more):
    return {
        "format": 1,
        "ruleset": "wsim",
        "id": "wsim/ambush",
        "title": "An ambush",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "wind": {"toward": 3, "velocity": 3, "change_number": 7},
        "ships": list(ships),
    } | more
