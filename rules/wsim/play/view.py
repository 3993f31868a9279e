"""What one audience knows of a battle."""

from functools import lru_cache
from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from msgspec import Struct

from rules.core import contract
from rules.core.audience import SPECTATORS, Audience
from rules.core.hexes import Region
from rules.core.structs import cache_by_identity
from rules.wsim.boarding.melee import Band
from rules.wsim.gunnery.targets import FIELD_COLUMNS
from rules.wsim.model.enums import Attitude, Broadside
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea, SeaIndex, Wind
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import LastSeen, Phase, Reinforcement, Secrets, State
from rules.wsim.movement.fleet import runs_of
from rules.wsim.movement.speed import attitude, helm_of
from rules.wsim.movement.wind import is_wind_turn
from rules.wsim.play.awaited import has_action_step, ships_taking_orders
from rules.wsim.play.choices import Choices, choices_for
from rules.wsim.play.posts import Passing, out_of_play, ways_to_pass
from rules.wsim.play.victory import points
from rules.wsim.visibility.history import without_unseen_history
from rules.wsim.visibility.sight import in_plain_sight, public_sea, sea_with_only, seen_by

_SHIPS_CACHED = 1500
"""How many ships the cache of summaries holds. It is enough for a few hundred duels at once."""


class Particulars(Struct, frozen=True):
    """What anyone could work out about a ship, so that the page need not."""

    hex: str
    attitude: Attitude
    allowances: tuple[int, ...]
    strength: int
    """The strength of her whole crew in a melee."""
    resists: bool
    """Whether she has men who can fight boarders."""


class Weather(Struct, frozen=True, omit_defaults=True):
    """The wind in words."""

    text: str
    next_roll: int | None = None
    """The turn on which the wind may next change."""


class View(contract.View, kw_only=True):
    """A battle as one audience sees it."""

    sea: Sea
    secrets: dict[str, Secrets]
    """The loads and orders of each ship whose secrets this audience may know."""
    weather: Weather | None = None
    in_action: bool = False
    points: dict[str, float] = {}
    fields: dict[Broadside, Region] = {}
    particulars: dict[str, Particulars] = {}
    plotted: dict[str, tuple[Position, ...]] = {}
    """The tracks of the sealed plots that this audience may know."""
    choices: dict[str, Choices] = {}
    passing: dict[str, Passing] = {}
    """How to pass each of the audience's ships that shares her post."""

    fog: int = 0
    hidden: dict[str, int] = {}
    """The hidden ships that this audience knows of, with the range at which each is sighted."""
    unseen: dict[str, list[str]] = {}
    """By side, the ships that it cannot see, as far as this audience may know."""
    last_seen: dict[str, LastSeen] = {}
    expected: dict[str, Reinforcement] = {}

    def is_unseen(self, ship: Ship) -> bool:
        """Return whether, as far as this audience knows, some side cannot see her."""
        return any(ship.id in ships for ships in self.unseen.values())

    def has_sealed(self, ship: Ship) -> bool:
        """Return whether her orders for this step are in. Only her side is sure to know."""
        return ship.post not in self.awaited


def view(state: State, audience: Audience) -> View:
    """Return all that an audience is shown, with the choices for the ships that it commands."""
    known = base_view(state, audience)
    sea, summary = known.sea, _summarize(known.sea)
    known.weather = _weather(sea.wind, sea.options.changing_wind, known.turn)
    known.in_action = (
        has_action_step(public_sea(state.sea, state.cover))
        if state.cover.conceals
        else summary.in_action
    )
    known.points = summary.points
    known.fields = FIELD_COLUMNS
    known.particulars = summary.particulars
    runs = runs_of(known.secrets, summary.index)
    known.plotted = {ship: run.track for ship, run in runs.items()}

    if not known.result and audience != Audience(SPECTATORS):  # They command and know no side.
        known.choices = {
            ship.id: summary.choices(ship.id, known.secrets[ship.id], state.phase)
            for ship in ships_taking_orders(sea, state.phase)
            if audience.commands(ship.side)
        }
        known.passing = ways_to_pass(state, audience)
        known.out_of_play = out_of_play(state, audience)
    return known


def base_view(state: State, audience: Audience) -> View:
    """Return a view with only the facts that the audience knows, and nothing derived.

    The rest of a view must be worked out from what the audience may know, and from no secret.
    """
    sea = without_unseen_history(_sea_seen(state, audience), state, audience)
    ships = sea.ships.values()
    known = View(
        turn=state.turn,
        step=state.phase,
        awaited=_awaited_posts(state, sea, audience),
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
        return public_sea(state.sea, state.cover)
    return sea_with_only(state.sea, seen_by(audience.name, state))


def _awaited_posts(state: State, seen: Sea, audience: Audience) -> list[str]:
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
    """Add to a view the fog, and the hidden, unseen and expected ships that it may know of."""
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
    """Return the ships that a side cannot see, of those whose secrets the audience knows.

    A side cannot allow for the lookouts of an enemy that is hidden from it.
    """
    seen = seen_by(side, state) if audience.sees_all else in_plain_sight(state.sea, state.cover)
    return [key for key in known.secrets if known.sea.ships[key].side != side and key not in seen]


@lru_cache(maxsize=16)
def _weather(wind: Wind, may_change: bool, turn: int) -> Weather:
    next_roll = next(later for later in range(turn + 1, turn + 4) if is_wind_turn(later))
    return Weather(str(wind).capitalize(), next_roll if may_change else None)


class _SeaSummary:
    """What follows from a sea alone, worked out once for all the audiences and orders of a step."""

    def __init__(self, sea: Sea) -> None:
        self.index = SeaIndex(sea)
        self._choices: dict[object, Choices] = {}
        self.in_action = has_action_step(sea)
        self.points = points(sea)
        self.particulars = {ship.id: self._particulars(ship) for ship in sea.ships.values()}

    def choices(self, ship_id: str, secrets: Secrets, phase: Phase) -> Choices:
        """Return a ship's choices, which are cached by all the secrets that they depend on."""
        loads, last_plot = secrets.loads, secrets.last_plot
        key = ship_id, *loads.items(), last_plot, phase
        if key not in self._choices:
            ship = self.index.sea.ships[ship_id]
            self._choices[key] = choices_for(ship, loads, last_plot, phase, self.index)
        return self._choices[key]

    def _particulars(self, ship: Ship) -> Particulars:
        wind = self.index.sea.wind
        return Particulars(
            hex=ship.position.bow.label,
            attitude=attitude(ship.position.heading, wind.toward),
            allowances=helm_of(ship, wind).allowances,
            strength=Band(sum(ship.crew), ship.quality).strength,
            resists=ship.resists,
        )


@cache_by_identity(most=4)
def _summarize(sea: Sea) -> _SeaSummary:
    """Return the summary of a sea, which is cached by the sea's encoded value.

    Most audiences are shown the very same sea, which then need not be encoded again.
    """
    return _summarize_encoded(msgspec.msgpack.encode(sea))


@cached(LRUCache(_SHIPS_CACHED, lambda summary: 1 + len(summary.particulars)), lock=Lock())
def _summarize_encoded(encoded: bytes) -> _SeaSummary:
    return _SeaSummary(msgspec.msgpack.decode(encoded, type=Sea))
