"""Setting a battle up from its scenario, beginning it, and going back to an earlier turn."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.hexes import region_of
from rules.core.structs import clone
from rules.wsim.model.options import Options
from rules.wsim.model.sea import Sea, Wind
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Cover, Phase, Reinforcement, Secrets, State
from rules.wsim.play.posts import with_added_posts
from rules.wsim.play.turn import resume_play
from rules.wsim.scenario import Entry, Scenario, posts
from rules.wsim.visibility.sight import sight_of
from rules.wsim.visibility.witnesses import address_events


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    """Return the state of a battle in its lobby."""
    sea = _starting_sea(scenario, options)
    return State(
        turn=1,
        phase=Phase.PLOT,
        sea=sea,
        secrets={ship: Secrets.fresh() for ship in sea.ships},
        awaited=list(sea.ships),
        in_lobby=True,
        cover=_starting_cover(scenario),
        first_posts=_first_posts(scenario),
        watched={},
    )


def set_options(state: State, options: Options) -> State:
    """Return the state with these options in force."""
    return replace(state, sea=replace(state.sea, options=options))


def begin(state: State, dice: Dice) -> tuple[State, list[Event]]:
    """Leave the lobby and begin play.

    The GM may have left the ships so that some are sighted, or a side is beaten, at once.
    """
    state = clone(state)
    state.in_lobby = False
    return state, [*address_events(state, (), sight_of(state)), *resume_play(state, dice)]


def rewound(then: State, now: State) -> State:
    """Return the state to go back to. The first turn's may be from before play began."""
    return replace(with_added_posts(then, now), in_lobby=False)


def _starting_sea(scenario: Scenario, options: Options) -> Sea:
    wind, first = scenario.wind, _first_posts(scenario)
    return Sea(
        sides=scenario.sides,
        options=options,
        no_chain_shot=scenario.no_chain_shot,
        wind=Wind(wind.toward, wind.velocity, wind.change_number, initial=wind.toward),
        land=region_of(scenario.land),
        shoals=region_of(scenario.shoals),
        ships={s.id: _launch(s, first) for s in scenario.ships if not s.is_late},
    )


def _starting_cover(scenario: Scenario) -> Cover:
    first = _first_posts(scenario)
    late = (ship for ship in scenario.ships if ship.is_late)
    return Cover(
        fog=scenario.fog,
        hidden={ship.id: ship.sighted_within for ship in scenario.ships if ship.hidden},
        expected={s.id: Reinforcement(_launch(s, first), s.arrives) for s in late},
    )


def _first_posts(scenario: Scenario) -> dict[str, str]:
    """Return each side's first post, which is given its concealed ships."""
    return {post.side: post.id for post in reversed(posts(scenario))}


def _launch(entry: Entry, first: dict[str, str]) -> Ship:
    ship = entry.launch()
    if entry.is_concealed:
        ship.post = first[entry.side]
    return ship
