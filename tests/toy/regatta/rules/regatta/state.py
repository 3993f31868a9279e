"""The whole truth of a race, and what each audience knows of it."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core import contract, scenario
from rules.core.audience import Audience


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    course: Annotated[
        int, Meta(ge=5, le=40, title="Course", description="Cables to the finishing line.")
    ] = 20


class Scenario(scenario.Scenario, frozen=True, kw_only=True):
    options: Options = Options()


class Boat(Struct, omit_defaults=True):
    name: str
    run: int
    spars: int | None = None
    """Her secret: how often she can still press. It is rolled at the start."""
    pressing: bool | None = None
    """Her sealed order."""


class State(Struct):
    course: int
    boats: dict[str, Boat]
    """By side. A side's one post has the same id."""
    turn: int = 0
    result: contract.Result | None = None


class View(contract.View, kw_only=True):
    course: int
    boats: dict[str, Boat]


def view(state: State, audience: Audience) -> View:
    unsealed = [side for side, boat in state.boats.items() if boat.pressing is None]
    boats = {
        side: boat if audience.knows(side) else Boat(boat.name, boat.run)
        for side, boat in state.boats.items()
    }
    return View(
        turn=state.turn,
        step="over" if state.result else "sail",
        awaited=unsealed if state.turn and not state.result else [],
        result=state.result,
        course=state.course,
        boats=boats,
    )
