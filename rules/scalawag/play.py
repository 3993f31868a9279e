"""Setting up a fight, and carrying out its commands."""

from msgspec.structs import replace

from rules.core.audience import GM, Actor, Audience
from rules.core.contract import Command, Result
from rules.core.dice import Dice
from rules.core.events import Event
from rules.scalawag import firing, mustering, rounds, sailing, victory
from rules.scalawag.charting import with_map
from rules.scalawag.fight import Fight
from rules.scalawag.options import Options, to_store
from rules.scalawag.orders import Bring, Fire, Move
from rules.scalawag.preview import moves_in, preview
from rules.scalawag.scenario import Scenario, posts
from rules.scalawag.state import Captain, Phase, State
from rules.scalawag.view import view


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    board = scenario.board
    state = State(
        sides={side.id: side.name for side in scenario.sides},
        stations={side: scenario.starts[side].station for side in scenario.side_ids},
        posts={post.id: post.side for post in posts(scenario)},
        captains={side.id: Captain(side.name, side.id) for side in scenario.sides},
        options=to_store(Options()),
        own_board=board,
        board=board,
        ships={each.id: each.launched() for each in scenario.ships},
        fog=scenario.fog,
    )
    fight = Fight(set_options(state, options), dice)
    fight.update_sight()
    return fight.state


def set_options(state: State, options: Options) -> State:
    is_same_map = options.map_seed == state.options.map_seed
    mapped = state if is_same_map else with_map(state, options.map_seed)
    return replace(mapped, options=to_store(options))


def begin(lobby: State, dice: Dice) -> tuple[State, list[Event]]:
    fight = Fight(lobby, dice)
    fight.state.phase = Phase.FLEETS
    mustering.leave_out_the_unmanned(fight)
    fight.update_sight()
    return fight.state, fight.events


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    seen, fight = view(state, Audience(actor.side), with_offers=False), Fight(state, dice)
    if isinstance(command, Move):
        for ship, passage, mode in moves_in(seen, actor, command):
            sailing.sail(fight, fight.state.ships[ship.id], mode, passage)
        if command.last:
            rounds.end_turn(fight)
    else:
        preview(seen, actor, command)
        _carry_out(fight, command)

    rounds.run_on(fight)
    count_steps(state, fight, actor.side)
    return fight.state, fight.events


def _carry_out(fight: Fight, command: Command) -> None:
    if isinstance(command, Bring):
        fight.state.brought[command.captain] = command.ships
        return

    ships = fight.state.ships
    sound = [key for key, ship in ships.items() if not ship.is_doomed]
    for shot in command.shots if isinstance(command, Fire) else ():
        firing.fire(fight, shot)
    if isinstance(command, Fire) and command.more:
        # A weapon that was laid on a ship before she began to sink is laid afresh.
        doomed = [key for key in sound if ships[key].is_doomed]
        laid = tuple(shot for shot in command.rest.shots if shot.target not in doomed)
        fight.state.rest[fight.state.queue[0]] = replace(command.rest, shots=laid)
    else:
        rounds.end_turn(fight)


def count_steps(before: State, fight: Fight, side: str | None = None) -> None:
    """A step moves on for all when the turn passes, and with an order for those who gave it."""
    state = fight.state
    if state.round != before.round or not before.is_under_way:
        return
    has_passed = (before.phase, before.acting) != (state.phase, state.acting)
    for name in state.audiences:
        if has_passed or (side and name in (GM, side)):
            state.steps[name] = state.steps.get(name, 0) + 1


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    fight = Fight(state, dice)
    victory.end(fight, result)
    return fight.state, fight.events
