"""What one audience knows of a battle."""

from msgspec import Struct

from rules.core import contract
from rules.core.audience import SPECTATORS, Audience
from rules.core.hexes import Region
from rules.wsim.choices import Choices
from rules.wsim.commanding import Passing, out_of_play, passings
from rules.wsim.cover import LastSeen, Reinforcement
from rules.wsim.fields import COLUMNS
from rules.wsim.fleet_plots import runs_of
from rules.wsim.position import Position
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.sight import in_plain_sight, open_sea, sea_of, seen_by
from rules.wsim.state import Secrets, State
from rules.wsim.survey import Particulars, survey
from rules.wsim.terms import Broadside
from rules.wsim.turn import in_action, taking_orders
from rules.wsim.watching import as_watched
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
    passing: dict[str, Passing] = {}
    """For each of the audience's ships that shares her post."""

    fog: int = 0
    hidden: dict[str, int] = {}
    """The hidden ships that this audience knows of, with the range at which each is sighted."""
    unseen: dict[str, list[str]] = {}
    """By side, the ships that it cannot see, as far as this audience may know."""
    last_seen: dict[str, LastSeen] = {}
    expected: dict[str, Reinforcement] = {}

    def is_unseen(self, ship: Ship) -> bool:
        return any(ship.id in ships for ships in self.unseen.values())

    def has_sealed(self, ship: Ship) -> bool:
        """Whether her orders for this step are in. Only her own side is sure to know."""
        return ship.post not in self.awaited


def known_to(state: State, audience: Audience) -> View:
    """The facts alone. All else in a view is worked out from these, and never from the state."""
    sea = as_watched(_sea_seen(state, audience), state, audience)
    ships = sea.ships.values()
    known = View(
        turn=state.turn,
        step=state.phase,
        awaited=_awaited(state, sea, audience),
        result=state.result,
        sea=sea,
        secrets={ship.id: state.secrets[ship.id] for ship in ships if audience.knows(ship.side)},
    )
    if state.cover.conceals or state.cover.expected:
        _add_cover(known, state, audience)
    return known


def _sea_seen(state: State, audience: Audience) -> Sea:
    if audience.sees_all or not state.cover.conceals:
        return state.sea

    if audience.name == SPECTATORS:
        return open_sea(state.sea, state.cover)
    return sea_of(state.sea, seen_by(audience.name, state))


def _awaited(state: State, seen: Sea, audience: Audience) -> list[str]:
    """Return the posts that the audience knows to be awaited.

    When only unseen ships are left to wait for, their side's first post stands for them.
    """

    def is_known(ship: Ship) -> bool:
        in_public = state.every_side_acts and ship.id not in state.asked_quietly
        return in_public or audience.knows(ship.side)

    afloat = state.sea.ships
    ships = [afloat[key] for key in state.awaited if key in afloat and is_known(afloat[key])]
    posts = {ship.post for ship in ships if ship.id in seen.ships}
    if not posts and not state.in_lobby:
        posts = {state.first_posts.get(ship.side, ship.post) for ship in ships}
    return sorted(posts)


def _add_cover(known: View, state: State, audience: Audience) -> None:
    cover, ships = state.cover, known.sea.ships
    marks = {} if audience.sees_all else cover.last_seen.get(audience.name, {})
    known.fog = cover.fog
    known.last_seen = {key: mark for key, mark in marks.items() if key not in ships}
    known.expected = {
        key: due
        for key, due in cover.expected.items()
        if audience.sees_all or (audience.knows(due.ship.side) and not state.in_lobby)
    }
    known.hidden = {k: n for k, n in cover.hidden.items() if k in ships or k in known.expected}
    known.unseen = {
        side.id: unseen
        for side in state.sea.sides
        if (unseen := _unseen_by(side.id, known, state, audience))
    }


def _unseen_by(side: str, known: View, state: State, audience: Audience) -> list[str]:
    """A side cannot allow for the lookouts of an enemy that is hidden from it."""
    seen = seen_by(side, state) if audience.sees_all else in_plain_sight(state.sea, state.cover)
    return [key for key in known.secrets if known.sea.ships[key].side != side and key not in seen]


def view(state: State, audience: Audience) -> View:
    known = known_to(state, audience)
    sea, surveyed = known.sea, survey(known.sea)
    known.weather = _weather(sea, known.turn)
    known.in_action = (
        in_action(open_sea(state.sea, state.cover)) if state.cover.conceals else surveyed.in_action
    )
    known.points = surveyed.points
    known.fields = COLUMNS
    known.particulars = surveyed.particulars
    runs = runs_of(known.secrets, surveyed.lookout)
    known.plotted = {ship: run.track for ship, run in runs.items()}

    if not known.result:
        known.choices = {
            ship.id: surveyed.choices(ship.id, known.secrets[ship.id], state.phase)
            for ship in taking_orders(sea, state.phase)
            if audience.commands(ship.side)
        }
        known.passing = passings(state, audience)
        known.out_of_play = out_of_play(state, audience)
    return known


def _weather(sea: Sea, turn: int) -> Weather:
    next_roll = next(later for later in range(turn + 1, turn + 4) if is_wind_turn(later))
    return Weather(str(sea.wind).capitalize(), next_roll if sea.options.changing_wind else None)
