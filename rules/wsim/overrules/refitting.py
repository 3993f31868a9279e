"""Writing the GM's form onto a ship. Only the fields that were changed are written."""

from collections.abc import Sequence

from rules.core.gm.controls import invalid_field
from rules.core.hexes import Hex
from rules.core.prose import counted
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.overrules.ship_form import ShipForm
from rules.wsim.position import Position
from rules.wsim.prizes import reunite_crew
from rules.wsim.sailing import full_sail_restriction
from rules.wsim.ship import Build, Ship
from rules.wsim.terms import Anchor, Broadside, Sail, Standing
from rules.wsim.wind import Wind


def position_in(form: ShipForm) -> Position:
    return Position(Hex(*form.bow), form.heading)


def build_in(form: ShipForm) -> Build:
    if form.build not in CATALOGUE:
        raise invalid_field("build", "Choose a build from the catalogue")
    return CATALOGUE[form.build]


def rebuilt(ship: Ship, form: ShipForm) -> Ship:
    """Whole, in a new build, and lying just as she was."""
    new = Ship.launch(ship.id, ship.name, ship.side, build_in(form), ship.position)
    new.post, new.anchor, new.sail = ship.post, ship.anchor, ship.sail
    new.fouled, new.grapples = ship.fouled, ship.grapples
    return new


def refit(ship: Ship, old: ShipForm, form: ShipForm, wind: Wind) -> None:
    _mark_damage(ship, old, form)
    _mark_guns(ship, old, form)
    _set_standing(ship, old, form)
    if not ship.held_hulk:
        reunite_crew(ship)

    if form.sail is not old.sail:
        if form.sail is Sail.FULL and (bar := full_sail_restriction(ship, wind)):
            raise invalid_field("sail", bar.reason.removesuffix("."))
        ship.sail = form.sail
    if form.anchored != old.anchored:
        ship.anchor, ship.pivoted = Anchor.DOWN if form.anchored else None, False
        ship.idle_moves = 0


def _mark_damage(ship: Ship, old: ShipForm, form: ShipForm) -> None:
    build = ship.build
    if form.hull != old.hull:
        ship.hull = _squares("hull", form.hull, build.hull)
    if form.rigging != old.rigging:
        ship.rigging = _sections("rigging", form.rigging, build.rigging)
    if form.crew != old.crew:
        if ship.idle_crew is not None and len(form.crew or ()) != 1:
            reunite_crew(ship)  # One figure is her guard, and anything else is all her crew.
        # A prize crew is one section, and crew from other ships may have overfilled any.
        whole = (sum(build.crew),) if ship.crewed_by_others else build.crew
        most = [max(pair) for pair in zip(whole, ship.crew, strict=True)]
        ship.crew = _sections("crew", form.crew or whole, most)


def _mark_guns(ship: Ship, old: ShipForm, form: ShipForm) -> None:
    for side in Broadside:
        for kind in ("guns", "carronades"):
            field = f"{side}_{kind}"
            if (left := getattr(form, field)) != getattr(old, field):
                squares = _squares(field, left, getattr(ship.build, kind))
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


def _squares(field: str, left: int | None, whole: int) -> int:
    if left is not None and left > whole:
        raise invalid_field(field, f"She has at most {counted(whole, 'square')}")
    return whole if left is None else left


def _sections(field: str, left: Sequence[int] | None, whole: Sequence[int]) -> list[int]:
    left = left or whole
    if len(left) != len(whole) or any(now > most for now, most in zip(left, whole, strict=True)):
        sizes = ", ".join(map(str, whole))
        raise invalid_field(field, f"She has {counted(len(whole), 'section')}, of at most {sizes}")
    return list(left)
