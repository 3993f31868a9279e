"""A ship, as the GM's form has her."""

from typing import Annotated

from msgspec import Meta

from rules.core.gm.controls import ON_THE_CHART, Form
from rules.core.hexes import Heading
from rules.core.scenario import Name
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.cover import LAST_ARRIVAL, LONGEST_SIGHT, Cover
from rules.wsim.overrules.weather import POINTS
from rules.wsim.scenario import FURTHEST_HEX
from rules.wsim.ship import MOST_SECTIONS, Ship
from rules.wsim.terms import Broadside, Sail, Standing

HER_OWN = "own"
"""The build of a ship whose figures are not in the catalogue."""
USUAL_BUILD = next(key for key, build in CATALOGUE.items() if build.ship_class == 3)

_Coordinate = Annotated[int, Meta(ge=-FURTHEST_HEX, le=FURTHEST_HEX)]
_Left = Annotated[int, Meta(ge=0)]
_Sections = Annotated[tuple[_Left, ...], Meta(max_length=MOST_SECTIONS)]
_BY_SECTION = "Squares left in each section. Blank is whole."


class ShipForm(Form, kw_only=True):
    name: Annotated[Name, Meta(title="Name")]
    side: Annotated[str, Meta(title="Side")]
    build: Annotated[str, Meta(title="Build", description="A new build starts her whole.")] = (
        USUAL_BUILD
    )
    bow: Annotated[tuple[_Coordinate, _Coordinate], ON_THE_CHART, Meta(title="Bow")]
    heading: Annotated[Heading, POINTS, Meta(title="Heading")]

    hull: Annotated[
        _Left | None, Meta(title="Hull", description="Blank is whole. At 0 she strikes.")
    ] = None
    crew: Annotated[_Sections | None, Meta(title="Crew", description=_BY_SECTION)] = None
    rigging: Annotated[_Sections | None, Meta(title="Rigging", description=_BY_SECTION)] = None
    port_guns: Annotated[_Left | None, Meta(title="Port guns")] = None
    port_carronades: Annotated[_Left | None, Meta(title="Port carronades")] = None
    starboard_guns: Annotated[_Left | None, Meta(title="Starboard guns")] = None
    starboard_carronades: Annotated[_Left | None, Meta(title="Starboard carronades")] = None

    standing: Annotated[Standing, Meta(title="Standing")] = Standing.FIGHTING
    sail: Annotated[Sail, Meta(title="Sail")] = Sail.BATTLE
    anchored: Annotated[bool, Meta(title="At anchor")] = False
    cast_off: Annotated[
        bool, Meta(title="Cast off", description="Free her of all grapples and fouls.")
    ] = False

    hidden: Annotated[bool, Meta(title="Hidden", description="Only her own side sees her.")] = False
    sighted_within: Annotated[
        int,
        Meta(
            ge=0,
            le=LONGEST_SIGHT,
            title="Sighted within",
            description="An enemy this many hexes off finds her if hidden. At 0 none does.",
        ),
    ] = 0
    arrives: Annotated[
        int,
        Meta(
            ge=0,
            le=LAST_ARRIVAL,
            title="Arrives on turn",
            description="For a reinforcement. At 0 she is here.",
        ),
    ] = 0


def form_of(ship: Ship, cover: Cover) -> ShipForm:
    port, starboard = ship.batteries[Broadside.PORT], ship.batteries[Broadside.STARBOARD]
    return ShipForm(
        name=ship.name,
        side=ship.side,
        build=_build_key(ship),
        bow=(ship.position.bow.q, ship.position.bow.r),
        heading=ship.position.heading,
        hull=ship.hull,
        crew=tuple(ship.crew),
        rigging=tuple(ship.rigging),
        port_guns=port.guns,
        port_carronades=port.carronades,
        starboard_guns=starboard.guns,
        starboard_carronades=starboard.carronades,
        standing=ship.standing,
        sail=ship.sail,
        anchored=ship.at_anchor,
        hidden=ship.id in cover.hidden,
        sighted_within=cover.hidden.get(ship.id, 0),
        arrives=cover.expected[ship.id].turn if ship.id in cover.expected else 0,
    )


def _build_key(ship: Ship) -> str:
    """Sister ships have the same figures, so her own entry comes first."""
    keys = [key for key, build in CATALOGUE.items() if build == ship.build]
    return max(keys, key=lambda key: key.endswith(f"/{ship.name}"), default=HER_OWN)


def build_names() -> dict[str, str]:
    names = {
        key: f"{key.partition('/')[2]} ({build.rate} guns, {build.quality} crew)"
        for key, build in CATALOGUE.items()
    }
    return names | {HER_OWN: "Her own figures"}
