"""The GM's form for a ship: filling it in from her, and writing it back onto her."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rules.core.gm.controls import ON_THE_CHART, Form, invalid_field
from rules.core.hexes import Heading, Hex
from rules.core.prose import counted
from rules.core.scenario import Name
from rules.wsim.boarding.prizes import reunite_crew
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.gm.weather import COMPASS_LABELS
from rules.wsim.model.enums import Anchor, Broadside, Sail, Standing
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Wind
from rules.wsim.model.ship import MOST_SECTIONS, Build, Ship
from rules.wsim.model.state import LAST_ARRIVAL, LONGEST_SIGHT, Cover
from rules.wsim.movement.speed import full_sail_restriction
from rules.wsim.scenario import FURTHEST_HEX

OWN_BUILD = "own"
"""The build of a ship whose figures are not in the catalogue."""
USUAL_BUILD = next(key for key, build in CATALOGUE.items() if build.ship_class == 3)

_Coordinate = Annotated[int, Meta(ge=-FURTHEST_HEX, le=FURTHEST_HEX)]
_Left = Annotated[int, Meta(ge=0)]
_Sections = Annotated[tuple[_Left, ...], Meta(max_length=MOST_SECTIONS)]
_BY_SECTION = "Squares left in each section. Blank is whole."


class ShipForm(Form, kw_only=True):
    """The fields of a ship that the GM can set."""

    name: Annotated[Name, Meta(title="Name")]
    side: Annotated[str, Meta(title="Side")]
    build: Annotated[str, Meta(title="Build", description="A new build starts her whole.")] = (
        USUAL_BUILD
    )
    bow: Annotated[tuple[_Coordinate, _Coordinate], ON_THE_CHART, Meta(title="Bow")]
    heading: Annotated[Heading, COMPASS_LABELS, Meta(title="Heading")]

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
    """Return the form filled in for a ship as she is now."""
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
    """Return her build's key in the catalogue.

    Sister ships have the same figures, so an entry with her own name is preferred.
    """
    keys = [key for key, build in CATALOGUE.items() if build == ship.build]
    return max(keys, key=lambda key: key.endswith(f"/{ship.name}"), default=OWN_BUILD)


def build_names() -> dict[str, str]:
    """Return the label of each build that the form offers, by key."""
    names = {
        key: f"{key.partition('/')[2]} ({build.rate} guns, {build.quality} crew)"
        for key, build in CATALOGUE.items()
    }
    return names | {OWN_BUILD: "Her own figures"}


def position_in(form: ShipForm) -> Position:
    """Return the position that the form gives."""
    return Position(Hex(*form.bow), form.heading)


def build_in(form: ShipForm) -> Build:
    """Return the build that the form names, or refuse one that is not in the catalogue."""
    if form.build not in CATALOGUE:
        raise invalid_field("build", "Choose a build from the catalogue")
    return CATALOGUE[form.build]


def rebuild(ship: Ship, form: ShipForm) -> Ship:
    """Return an undamaged ship of the form's build, lying just as the old one was."""
    new = Ship.launch(ship.id, ship.name, ship.side, build_in(form), ship.position)
    new.post, new.anchor, new.sail = ship.post, ship.anchor, ship.sail
    new.fouled, new.grapples = ship.fouled, ship.grapples
    return new


def refit(ship: Ship, old: ShipForm, form: ShipForm, wind: Wind) -> None:
    """Write the form's damage, standing, sail and anchor onto her.

    Only the fields that differ from the `old` form are written.
    """
    _mark_damage(ship, old, form)
    _mark_guns(ship, old, form)
    _set_standing(ship, old, form)
    if not ship.held_hulk:
        reunite_crew(ship)

    if form.sail is not old.sail:
        if form.sail is Sail.FULL and (restriction := full_sail_restriction(ship, wind)):
            raise invalid_field("sail", restriction.reason.removesuffix("."))
        ship.sail = form.sail
    if form.anchored != old.anchored:
        ship.anchor, ship.pivoted = Anchor.DOWN if form.anchored else None, False
        ship.idle_moves = 0


def _mark_damage(ship: Ship, old: ShipForm, form: ShipForm) -> None:
    build = ship.build
    if form.hull != old.hull:
        ship.hull = _validate_squares("hull", form.hull, build.hull)
    if form.rigging != old.rigging:
        ship.rigging = _validate_sections("rigging", form.rigging, build.rigging)
    if form.crew != old.crew:
        if ship.idle_crew is not None and len(form.crew or ()) != 1:
            reunite_crew(ship)  # One figure is her guard, and anything else is all her crew.
        # A prize crew is one section, and crew from other ships may have overfilled any.
        whole = (sum(build.crew),) if ship.crewed_by_others else build.crew
        most = [max(pair) for pair in zip(whole, ship.crew, strict=True)]
        ship.crew = _validate_sections("crew", form.crew or whole, most)


def _mark_guns(ship: Ship, old: ShipForm, form: ShipForm) -> None:
    for side in Broadside:
        for kind in ("guns", "carronades"):
            field = f"{side}_{kind}"
            if (left := getattr(form, field)) != getattr(old, field):
                squares = _validate_squares(field, left, getattr(ship.build, kind))
                setattr(ship.batteries[side], kind, squares)


def _set_standing(ship: Ship, old: ShipForm, form: ShipForm) -> None:
    if form.standing is not old.standing:
        if ship.hull == 0 and form.standing is not Standing.STRUCK:
            raise invalid_field(
                "standing", "With no hull left, she has struck. Give her some hull first"
            )
        ship.standing = form.standing
    if ship.hull == 0:
        ship.standing = Standing.STRUCK


def _validate_squares(field: str, left: int | None, whole: int) -> int:
    """Return the squares left, or `whole` if the field is blank. Refuse too many."""
    if left is not None and left > whole:
        raise invalid_field(field, f"She has at most {counted(whole, 'square')}")
    return whole if left is None else left


def _validate_sections(field: str, left: Sequence[int] | None, whole: Sequence[int]) -> list[int]:
    """Return the squares left by section, or `whole` if blank. Refuse any that do not fit."""
    left = left or whole
    if len(left) != len(whole) or any(now > most for now, most in zip(left, whole, strict=True)):
        sizes = ", ".join(map(str, whole))
        raise invalid_field(field, f"She has {counted(len(whole), 'section')}, of at most {sizes}")
    return list(left)
