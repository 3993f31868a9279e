"""Setting up a skirmish, starting it, and taking it up again after a rewind."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.core.scenario import Post
from rules.skirmish.model import citations
from rules.skirmish.model.options import Options
from rules.skirmish.model.state import State
from rules.skirmish.movement import helm
from rules.skirmish.play import initiative, turn
from rules.skirmish.scenario import Scenario, draw_changes, posts
from rules.skirmish.visibility.context import CommandContext


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    """Return the lobby's state for a scenario."""
    ships = scenario.build_ships()
    state = State(
        sides={side.id: side.name for side in scenario.sides},
        flagships=scenario.flagships,
        escaping=scenario.escaping,
        options=options,
        shore=scenario.shore,
        wind=scenario.wind,
        ships=ships,
        published={key: ship.design for key, ship in ships.items()},
        changes=draw_changes(scenario.wind_changes, dice),
        fog=scenario.fog,
    )
    context = CommandContext(state, dice)
    context.update_sight(quietly=True)
    return context.state


def set_options(state: State, options: Options) -> State:
    """Return the state with other options."""
    return replace(state, options=options)


def with_a_gm(lobby: State) -> State:
    """Return the lobby's state, noting that the table has a GM who sees everything."""
    return replace(lobby, has_gm=True)


def begin(lobby: State, dice: Dice) -> tuple[State, list[Event]]:
    """Start play: roll initiative, and open the first round."""
    context = CommandContext(lobby, dice)
    state = context.state
    state.published, state.last_seen, state.round = {}, {}, 1
    context.update_sight()
    for ship in state.ships.values():
        initiative.roll_initiative(context, ship)
        if warning := helm.maneuverability_warning(ship):
            context.emit_secret(Noted(text=warning, rule=citations.INTO_THE_WIND), ship.side)

    state.round = 0
    turn.open_round(context)
    turn.advance(context)
    return state, context.events


def rewound(then: State, now: State) -> State:
    """Return an earlier state to play on from, with no ship that is present holding course.

    Ships that were holding course would carry the game straight back to where it was.
    """
    belayed = {ship.id: replace(ship, holding=None) for ship in then.present}
    return replace(then, ships=then.ships | belayed)


def posts_in_play(scenario: Scenario, state: State) -> list[Post]:
    """Return the posts. In a game stored with a concealed ship as flagship, hers are kept."""
    flagships = state.flagships.values()
    kept = [berth for berth in scenario.ships if berth.is_concealed and berth.id in flagships]
    usual = (post for post in posts(scenario) if all(post.side != each.side for each in kept))
    return [*usual, *(post for berth in kept for post in berth.posts)]
