"""What one audience knows of a battle."""

from msgspec import Struct

from rules.core import contract
from rules.core.audience import Audience
from rules.core.hexes import Region
from rules.wsim.choices import Choices
from rules.wsim.fields import COLUMNS
from rules.wsim.fleet_plots import runs_of
from rules.wsim.position import Position
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.state import Secrets, State
from rules.wsim.survey import Particulars, survey
from rules.wsim.terms import Broadside
from rules.wsim.wind import is_wind_turn


class Weather(Struct, frozen=True, omit_defaults=True):
    text: str
    next_roll: int | None = None
    """The turn on which the wind may next change."""


class View(contract.View, kw_only=True):
    sea: Sea
    secrets: dict[str, Secrets]
    """For the ships whose secrets this audience may know."""
    weather: Weather | None = None
    in_action: bool = False
    points: dict[str, float] = {}
    fields: dict[Broadside, Region] = {}
    particulars: dict[str, Particulars] = {}
    plotted: dict[str, tuple[Position, ...]] = {}
    """The tracks of the sealed plots that this audience may know."""
    choices: dict[str, Choices] = {}

    def has_sealed(self, ship: Ship) -> bool:
        """Whether her orders for this step are in. Only her own side is sure to know."""
        return ship.post not in self.awaited


def known_to(state: State, audience: Audience) -> View:
    """The facts alone. All else in a view is worked out from these, and never from the state."""
    ships = state.sea.ships.values()
    return View(
        turn=state.turn,
        step=state.phase,
        awaited=_awaited(state, audience),
        result=state.result,
        sea=state.sea,
        secrets={ship.id: state.secrets[ship.id] for ship in ships if audience.knows(ship.side)},
    )


def _awaited(state: State, audience: Audience) -> list[str]:
    ships = (state.sea.ships[ship] for ship in state.awaited)
    return sorted(
        {ship.post for ship in ships if state.every_side_acts or audience.knows(ship.side)}
    )


def view(state: State, audience: Audience) -> View:
    known = known_to(state, audience)
    sea, surveyed = known.sea, survey(known.sea)
    known.weather = _weather(sea, known.turn)
    known.in_action = surveyed.in_action
    known.points = surveyed.points
    known.fields = COLUMNS
    known.particulars = surveyed.particulars
    runs = runs_of(known.secrets, surveyed.lookout)
    known.plotted = {ship: run.track for ship, run in runs.items()}

    if not known.result:
        known.choices = {
            ship.id: surveyed.choices(ship.id, known.secrets[ship.id], state.phase)
            for ship in sea.able_ships()
            if audience.commands(ship.side)
        }
    return known


def _weather(sea: Sea, turn: int) -> Weather:
    next_roll = next(later for later in range(turn + 1, turn + 4) if is_wind_turn(later))
    return Weather(str(sea.wind).capitalize(), next_roll if sea.options.changing_wind else None)
