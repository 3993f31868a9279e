"""What one audience knows of a voyage."""

from msgspec import Struct

from rules.core import contract
from rules.core.audience import GM, GM_POST, SPECTATORS, TABLE_POST, Audience
from rules.core.contract import Spot
from rules.core.structs import cache_by_identity
from rules.voyage.account import Account
from rules.voyage.choices import Choices, choices_for
from rules.voyage.notebook import Jotting
from rules.voyage.options import Options
from rules.voyage.sea import Sea
from rules.voyage.squares import Direction, Square, plus
from rules.voyage.state import Phase, State, Unveiled
from rules.voyage.terms import Season, Weather
from rules.voyage.tracks import Track, seen_from
from rules.voyage.truth import Aim, Encounters, Hull, Matter, Stranger, without_entry


class Truth(Struct, kw_only=True, omit_defaults=True):
    """For those who see everything. Its squares are the map's."""

    score: int
    forecast: dict[int, int]
    hulls: dict[str, Hull]
    believed: dict[str, Square]
    """Where on the map each ship takes herself to be."""
    origins: dict[str, Square]
    strangers: dict[str, Stranger]
    seaward: dict[str, Direction] = {}
    """For each ship or stranger on a neck of land, the side that she lies on."""
    aim: Aim | None = None
    matter: Matter | None = None


class Hindsight(Struct, frozen=True):
    """What a side is shown at the end."""

    tracks: dict[str, Track]
    """The true ones, on its chart."""


class View(contract.View, kw_only=True):
    weather: Weather
    options: Options
    season: Season | None = None
    accounts: dict[str, Account] = {}
    jottings: dict[str, dict[int, Jotting]] = {}
    """By whose they are, placed on the chart or map that this audience looks at."""
    choices: dict[str, Choices] = {}
    truth: Truth | None = None
    sea: Sea | None = None
    origin: Square | None = None
    """Where a side's chart lies on the sea, once that has been shown to it."""
    encounters: Encounters | None = None
    hindsight: Hindsight | None = None
    unveiled: Unveiled | None = None


def side_known_to(state: State, audience: Audience) -> str | None:
    """The side whose chart an audience looks at, if it does not see everything."""
    if _sees_all(state, audience):
        return None
    if audience.name == SPECTATORS:
        return state.sides[0].id if len(state.sides) == 1 else None
    return audience.name


def _sees_all(state: State, audience: Audience) -> bool:
    """A race's spectators have no chart to show the sea on, so they are given the map."""
    has_no_chart = audience.name == SPECTATORS and len(state.sides) > 1
    return audience.sees_all or (has_no_chart and state.unveiled is Unveiled.SEA)


def view(state: State, audience: Audience) -> View:
    seen = known_to(state, audience)
    for side, choices in _choices(state).items():
        if audience.commands(side):
            seen.choices |= choices
    return seen


@cache_by_identity(most=4)
def _choices(state: State) -> dict[str, dict[str, Choices]]:
    """The GM and a side share them. A side that is awaited has been told all that it knows."""
    asked = {side: account for side, account in state.accounts.items() if account.awaited}
    return {side: choices_for(account, state.weather) for side, account in asked.items()}


def known_to(state: State, audience: Audience) -> View:
    """The facts alone. All else in a view is worked out from these, and never from the state."""
    seen = View(
        turn=state.day,
        step=state.phase if state.phase in (Phase.LOBBY, Phase.OVER) else "day",
        awaited=[],
        result=state.result,
        weather=state.weather,
        options=state.options,
        unveiled=state.unveiled,
    )
    if _sees_all(state, audience):
        _add_everything(seen, state, audience)
    elif side := side_known_to(state, audience):
        _add_side(seen, state, side)
    return seen


def _add_side(seen: View, state: State, side: str) -> None:
    account = state.as_told(side)
    seen.step, seen.awaited, seen.season = account.step, account.awaited, state.season
    seen.accounts = {side: account}
    seen.jottings = {side: state.notebooks[side].on_chart}

    if state.unveiled:
        origin = state.bearings[side].origin
        ships = state.hulls if state.unveiled is Unveiled.SEA else account.ships
        tracks = {ship: seen_from(state.hulls[ship].track, origin) for ship in ships}
        seen.hindsight = Hindsight(tracks)
        if state.unveiled is Unveiled.SEA:
            seen.sea, seen.origin = state.sea, origin


def _add_everything(seen: View, state: State, audience: Audience) -> None:
    """The GM's own notes and encounter table are not for spectators, whatever they are granted."""
    seen.step = f"{state.phase}-{state.stops}" if state.stops and not state.result else state.phase
    seen.awaited, seen.season, seen.sea = _awaited(state), state.season, state.sea
    seen.accounts = state.accounts
    seen.jottings = {
        owner: notebook.on_map
        for owner, notebook in state.notebooks.items()
        if owner != GM or audience.name == GM
    }
    seen.encounters = state.encounters if audience.name == GM else None
    seen.truth = _truth(state)
    if seen.truth.matter and audience.name != GM:
        seen.truth.matter = without_entry(seen.truth.matter)


def _truth(state: State) -> Truth:
    origins = {side: bearings.origin for side, bearings in state.bearings.items()}
    return Truth(
        score=state.score,
        forecast=state.forecast,
        hulls=state.hulls,
        believed={
            key: plus(state.ship(key).square, origins[hull.side]) if origins else hull.square
            for key, hull in state.hulls.items()
        },
        origins=origins,
        strangers=state.strangers,
        seaward={
            key: side for key in (*state.hulls, *state.strangers) if (side := state.seaward(key))
        },
        aim=state.aim,
        matter=state.matters[0] if state.matters else None,
    )


def _awaited(state: State) -> list[str]:
    if state.phase in (Phase.LOBBY, Phase.OVER):
        return []
    posts = [post for account in state.accounts.values() for post in account.awaited]
    return [GM_POST] if state.matters else posts or [TABLE_POST]


def translate(state: State, spot: Spot, pointer: Audience, watcher: Audience) -> Spot | None:
    """By the senior ship's reckoning. Rivals' charts have nothing in common, so no ping passes."""
    source, target = side_known_to(state, pointer), side_known_to(state, watcher)
    from_map, to_map = _sees_all(state, pointer), _sees_all(state, watcher)
    if (source, from_map) == (target, to_map):
        return spot
    if source and to_map:
        dx, dy = state.senior_offset(source)
        return spot[0] - dx, spot[1] - dy
    if target and from_map and state.phase is not Phase.LOBBY:
        dx, dy = state.senior_offset(target)
        return spot[0] + dx, spot[1] + dy
    return None
