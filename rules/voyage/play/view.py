"""What one audience knows of a voyage."""

from msgspec import Struct

from rules.core import contract
from rules.core.audience import GM, GM_POST, SPECTATORS, TABLE_POST, Audience
from rules.core.contract import Spot
from rules.core.structs import cache_by_identity
from rules.voyage.model.enums import Season, Weather
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.notebook import Jotting
from rules.voyage.model.options import Options
from rules.voyage.model.sea import Sea
from rules.voyage.model.squares import Direction, Square, plus
from rules.voyage.model.state import Phase, State, Unveiled
from rules.voyage.model.tracks import Track, relative_to
from rules.voyage.model.truth import Aim, Encounters, GmDecision, Hull, Stranger, without_entry
from rules.voyage.play.choices import Choices, choices_for


class Truth(Struct, kw_only=True, omit_defaults=True):
    """What only those who see everything are sent. Its squares are the map's."""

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
    matter: GmDecision | None = None
    """The first of the decisions that wait for the GM."""


class Hindsight(Struct, frozen=True):
    """What a side is shown at the end."""

    tracks: dict[str, Track]
    """The ships' true tracks, placed on the side's chart."""


class View(contract.View, kw_only=True):
    """A voyage as one audience sees it."""

    weather: Weather
    options: Options
    season: Season | None = None
    accounts: dict[str, SideKnowledge] = {}
    """What each side knows, for the sides whose secrets this audience may know."""
    jottings: dict[str, dict[int, Jotting]] = {}
    """The jottings by owner, placed on the chart or map that this audience looks at."""
    choices: dict[str, Choices] = {}
    truth: Truth | None = None
    sea: Sea | None = None
    origin: Square | None = None
    """Where a side's chart lies on the sea, once that has been shown to it."""
    encounters: Encounters | None = None
    hindsight: Hindsight | None = None
    unveiled: Unveiled | None = None


def view(state: State, audience: Audience) -> View:
    """Return what an audience knows, with the choices of the ships that it commands."""
    shown = view_without_choices(state, audience)
    for side, choices in _choices_by_side(state).items():
        if audience.commands(side):
            shown.choices |= choices
    return shown


def _side_shown_to(state: State, audience: Audience) -> str | None:
    """Return the side whose chart an audience looks at, or None if it looks at no side's."""
    if _sees_all(state, audience):
        return None
    if audience.name == SPECTATORS:
        return state.sides[0].id if len(state.sides) == 1 else None
    return audience.name


def _sees_all(state: State, audience: Audience) -> bool:
    """Return whether an audience is shown the true map and everything on it.

    A race's spectators have no chart to show an unveiled sea on, so they are then given the map.
    """
    has_no_chart = audience.name == SPECTATORS and len(state.sides) > 1
    return audience.sees_all or (has_no_chart and state.unveiled is Unveiled.SEA)


@cache_by_identity(most=4)
def _choices_by_side(state: State) -> dict[str, dict[str, Choices]]:
    """Return the choices of each awaited side, which the GM's view and its own share.

    They give nothing away, because a side that is awaited has been sent all that it knows.
    """
    asked = {side: knowledge for side, knowledge in state.accounts.items() if knowledge.awaited}
    return {side: choices_for(knowledge, state.weather) for side, knowledge in asked.items()}


def view_without_choices(state: State, audience: Audience) -> View:
    """Return the facts that an audience knows.

    All else in a view is worked out from these, and never from the state.
    """
    shown = View(
        turn=state.day,
        step=state.phase if state.phase in (Phase.LOBBY, Phase.OVER) else "day",
        awaited=[],
        result=state.result,
        weather=state.weather,
        options=state.options,
        unveiled=state.unveiled,
    )
    if _sees_all(state, audience):
        _add_everything(shown, state, audience)
    elif side := _side_shown_to(state, audience):
        _add_side(shown, state, side)
    return shown


def _add_side(shown: View, state: State, side: str) -> None:
    """Add what one side has been sent to a view, and whatever the GM has unveiled."""
    knowledge = state.shown_knowledge(side)
    shown.step, shown.awaited, shown.season = knowledge.step, knowledge.awaited, state.season
    shown.accounts = {side: knowledge}
    shown.jottings = {side: state.notebooks[side].on_chart}

    if state.unveiled:
        origin = state.bearings[side].origin
        ships = state.hulls if state.unveiled is Unveiled.SEA else knowledge.ships
        tracks = {ship: relative_to(state.hulls[ship].track, origin) for ship in ships}
        shown.hindsight = Hindsight(tracks)
        if state.unveiled is Unveiled.SEA:
            shown.sea, shown.origin = state.sea, origin


def _add_everything(shown: View, state: State, audience: Audience) -> None:
    """Add the true map and every side's knowledge to a view.

    The GM's own notes and encounter table are not for spectators, whatever they are granted.
    """
    shown.step = f"{state.phase}-{state.stops}" if state.stops and not state.result else state.phase
    shown.awaited, shown.season, shown.sea = _awaited(state), state.season, state.sea
    shown.accounts = state.accounts
    shown.jottings = {
        owner: notebook.on_map
        for owner, notebook in state.notebooks.items()
        if owner != GM or audience.name == GM
    }
    shown.encounters = state.encounters if audience.name == GM else None
    shown.truth = _build_truth(state)
    if shown.truth.matter and audience.name != GM:
        shown.truth.matter = without_entry(shown.truth.matter)


def _build_truth(state: State) -> Truth:
    origins = {side: truth.origin for side, truth in state.bearings.items()}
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
        seaward={key: way for key in state.hulls | state.strangers if (way := state.seaward(key))},
        aim=state.aim,
        matter=state.matters[0] if state.matters else None,
    )


def _awaited(state: State) -> list[str]:
    """Return the posts that are truly awaited: the GM's, or the officers', or the table's."""
    if state.phase in (Phase.LOBBY, Phase.OVER):
        return []
    posts = [post for knowledge in state.accounts.values() for post in knowledge.awaited]
    return [GM_POST] if state.matters else posts or [TABLE_POST]


def translate(state: State, spot: Spot, pointer: Audience, watcher: Audience) -> Spot | None:
    """Return where a spot on one audience's chart lies on another's, or None.

    It goes by the senior ship's reckoning. Rivals' charts have nothing in common, so no ping passes
    between them.
    """
    source, target = _side_shown_to(state, pointer), _side_shown_to(state, watcher)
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


def truth_of(view: View) -> Truth:
    """Return the truth from the view of someone who sees everything."""
    assert view.truth is not None
    return view.truth


def sea_of(view: View) -> Sea:
    """Return the true map from the view of someone who sees everything."""
    assert view.sea is not None
    return view.sea
