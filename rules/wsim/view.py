"""What one audience knows of a battle."""

from msgspec import Struct

from rules.core import contract
from rules.core.audience import Audience
from rules.core.hexes import Hex
from rules.wsim.choices import Choices, choices_for
from rules.wsim.fields import FIELDS
from rules.wsim.helm import helm_of
from rules.wsim.notation import read_plot
from rules.wsim.plotting import follow
from rules.wsim.position import Position
from rules.wsim.sailing import attitude
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.state import Secrets, State
from rules.wsim.terms import Attitude, Broadside
from rules.wsim.turn import in_action
from rules.wsim.victory import points
from rules.wsim.wind import Wind, is_wind_turn


class Particulars(Struct, frozen=True):
    """What anyone could work out about a ship, so that the page need not."""

    hex: str
    attitude: Attitude
    allowances: tuple[int, ...]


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
    points: dict[str, int] = {}
    fields: dict[Broadside, tuple[Hex, ...]] = {}
    particulars: dict[str, Particulars] = {}
    plotted: dict[str, tuple[Position, ...]] = {}
    """The tracks of the sealed plots that this audience may know."""
    choices: dict[str, Choices] = {}


def known_to(state: State, audience: Audience) -> View:
    """The facts alone. All else in a view is worked out from these, and never from the state."""
    ships = state.sea.ships.values()
    return View(
        turn=state.turn,
        step=state.phase,
        awaited=sorted({state.sea.ships[ship].post for ship in state.awaited}),
        result=state.result,
        sea=state.sea,
        secrets={ship.id: state.secrets[ship.id] for ship in ships if audience.knows(ship.side)},
    )


def view(state: State, audience: Audience) -> View:
    known = known_to(state, audience)
    sea = known.sea
    known.weather = _weather(sea, known.turn)
    known.in_action = in_action(sea)
    known.points = points(sea)
    known.fields = FIELDS
    known.particulars = {ship.id: _particulars(ship, sea.wind) for ship in sea.ships.values()}
    known.plotted = {
        ship: follow(helm_of(sea.ships[ship], sea.wind), read_plot(secrets.plot)).track
        for ship, secrets in known.secrets.items()
        if secrets.plot is not None
    }

    if not known.result:
        lookout = Lookout(sea)
        known.choices = {
            ship.id: choices_for(ship, known.secrets[ship.id].loads, state.phase, lookout)
            for ship in sea.able_ships()
            if audience.commands(ship.side)
        }
    return known


def _weather(sea: Sea, turn: int) -> Weather:
    next_roll = next(later for later in range(turn + 1, turn + 4) if is_wind_turn(later))
    return Weather(str(sea.wind).capitalize(), next_roll if sea.options.changing_wind else None)


def _particulars(ship: Ship, wind: Wind) -> Particulars:
    return Particulars(
        hex=ship.position.bow.label,
        attitude=attitude(ship.position.heading, wind.toward),
        allowances=helm_of(ship, wind).allowances,
    )
