"""What each audience knows of a race."""

from rules.core import contract
from rules.core.audience import Audience
from rules.regatta.model.state import Boat, State


class View(contract.View, kw_only=True):
    """A race as one audience knows it."""

    course: int
    boats: dict[str, Boat]


def view(state: State, audience: Audience) -> View:
    """Return an audience's view, which leaves out other sides' spars and sealed orders."""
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
