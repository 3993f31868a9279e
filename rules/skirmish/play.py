"""Setting up a skirmish, and carrying out its commands."""

from msgspec.structs import replace

from rules.core.audience import Actor, Audience
from rules.core.contract import Command, Result
from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.core.scenario import Post
from rules.skirmish import (
    fitting,
    helm,
    holding,
    initiative,
    matters,
    party,
    rounds,
    rulebook,
    victory,
)
from rules.skirmish.fight import Fight
from rules.skirmish.helm import Way
from rules.skirmish.options import Options
from rules.skirmish.orders import Belay, Decide, FitOut, Move, Then, Work
from rules.skirmish.plan import Plan, plan_of
from rules.skirmish.preview import design_of, planned, preview
from rules.skirmish.sailing import Sailing
from rules.skirmish.scenario import Scenario, posts
from rules.skirmish.state import State
from rules.skirmish.steps import count_steps
from rules.skirmish.surprises import drawn_changes
from rules.skirmish.view import view


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    ships = scenario.launched()
    state = State(
        sides={side.id: side.name for side in scenario.sides},
        flagships=scenario.flagships,
        escaping=scenario.escaping,
        options=options,
        shore=scenario.shore,
        wind=scenario.wind,
        ships=ships,
        published={key: ship.design for key, ship in ships.items()},
        changes=drawn_changes(scenario.wind_changes, dice),
        fog=scenario.fog,
    )
    fight = Fight(state, dice)
    fight.update_sight(quietly=True)
    return fight.state


def set_options(state: State, options: Options) -> State:
    return replace(state, options=options)


def with_a_gm(lobby: State) -> State:
    return replace(lobby, has_gm=True)


def begin(lobby: State, dice: Dice) -> tuple[State, list[Event]]:
    fight = Fight(lobby, dice)
    state = fight.state
    state.published, state.last_seen, state.round = {}, {}, 1
    fight.update_sight()
    for ship in state.ships.values():
        initiative.roll_initiative(fight, ship)
        if warning := helm.warning_for(ship):
            fight.emit_secret(Noted(text=warning, rule=rulebook.INTO_THE_WIND), ship.side)

    state.round = 0
    rounds.open_round(fight)
    rounds.run_on(fight)
    return state, fight.events


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    seen, fight = view(state, Audience(actor.side)), Fight(state, dice)
    if isinstance(command, Move) and not seen.result:
        _move(fight, command, planned(seen, actor, command))
    else:
        preview(seen, actor, command)
        _carry_out(fight, command)

    rounds.run_on(fight)
    count_steps(state, fight.state, is_an_order=not command.any_time)
    return fight.state, fight.events


def _carry_out(fight: Fight, command: Command) -> None:
    state = fight.state
    if isinstance(command, Work):
        ship = state.ships[command.ship]
        ship.hands[command.hand].job = command.job
        if state.round and not ship.arrives:
            party.work(fight, ship, command.hand)
    elif isinstance(command, Belay):
        state.ships[command.ship].holding = None
    elif isinstance(command, FitOut):
        fitting.fit_out(fight, state.ships[command.ship], design_of(command))
    elif isinstance(command, Decide):
        matters.decide(fight, command.stands)
    else:
        _hold_course(fight)


def _move(fight: Fight, move: Move, plan: Plan) -> None:
    ship, way = fight.state.ships[move.ship], fight.state.way
    assert way is not None
    sailing = Sailing(fight, ship, way)
    sailing.go(plan.legs)
    if move.then is Then.PAUSE and ship.is_fighting:
        sailing.log_track()
        return

    rounds.close_turn(fight, sailing)
    if move.hold and ship.is_fighting:
        sea = rounds.sea_seen_by(ship.side, fight.state)
        ship.holding = holding.holding_of(ship, move.hold, sea)


def _hold_course(fight: Fight) -> None:
    state = fight.state
    ship = state.ships[state.acting or ""]
    assert ship.holding is not None
    if ship.arrives:
        ship.holding, state.way = None, None
        return

    ship.holding.rounds -= 1
    move = Move(ship=ship.id, then=Then.SAIL_ON)
    _move(
        fight, move, plan_of(ship, state.way or Way(), rounds.sea_seen_by(ship.side, state), move)
    )


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    fight = Fight(state, dice)
    victory.end(fight, result)
    return fight.state, fight.events


def rewound(then: State, now: State) -> State:
    """Ships that were holding course would carry the game straight back to where it was."""
    ships = {
        key: replace(ship, holding=None) for key, ship in then.ships.items() if not ship.arrives
    }
    return replace(then, ships=then.ships | ships)


def posts_in_play(scenario: Scenario, state: State) -> list[Post]:
    """Return the posts. In a game stored with a concealed ship as flagship, hers are kept."""
    flagships = state.flagships.values()
    kept = [berth for berth in scenario.ships if berth.is_concealed and berth.id in flagships]
    usual = (post for post in posts(scenario) if all(post.side != each.side for each in kept))
    return [*usual, *(post for berth in kept for post in berth.posts)]
