"""When a fight ends, and who wins it."""

from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Ended, Event
from rules.scalawag.gunnery.damage import let_damage_take_effect
from rules.scalawag.model import citations
from rules.scalawag.model.state import Score, State
from rules.scalawag.play.stalemate import is_stalemate
from rules.scalawag.visibility.context import CommandContext

SUNK_TOGETHER = "The last ships have sunk together"
NOBODY_CAN_FIRE = "Nobody can fire"


def sides_afloat(state: State) -> list[str]:
    """Return the sides that have a ship afloat, counting reinforcements still to come."""
    afloat = {ship.side for ship in state.ships.values() if ship.is_afloat}
    return [side for side in state.sides if side in afloat]


def last_side_afloat(state: State) -> Result | None:
    """Return the result if fewer than two sides have ships.

    A side whose last ships are sinking still wins if a resignation or a ruling leaves it alone.
    """
    sides = sides_afloat(state)
    if len(sides) == 1:
        how = "left" if all(ship.is_doomed for ship in state.ships.values()) else "afloat"
        return Result(f"Victory to {state.sides[sides[0]]}, the last {how}.", sides[0])
    return None if sides else Result("No ship is left afloat.")


def reason_to_stop(state: State) -> str | None:
    """Return why the fight must be decided on points as a round ends, if it must."""
    if state.round >= state.options.round_limit:
        return "The last round is over"
    return f"{NOBODY_CAN_FIRE} again" if is_stalemate(state) else None


def end_on_points(context: CommandContext, reason: str, sides: list[str]) -> None:
    """End the fight in favour of whichever of some sides has sunk most, or else dealt most."""
    state = context.state
    scores = {side: state.scores.get(side, Score()) for side in sides}
    ranks = {side: (score.tons, score.damage) for side, score in scores.items()}
    first, second, *_ = sorted(ranks, key=ranks.__getitem__, reverse=True)
    why = [
        f"{state.sides[s]}: {tons} tons sunk, {dealt} damage." for s, (tons, dealt) in ranks.items()
    ]

    by = "tonnage sunk" if scores[first].tons > scores[second].tons else "damage dealt"
    won = Result(f"{reason}. Victory to {state.sides[first]}, on {by}.", first)
    drawn = Result(f"{reason}, and the honours are even.")
    end_fight(context, drawn if ranks[first] == ranks[second] else won, why)


def end_fight(context: CommandContext, result: Result, why: list[str] | None = None) -> None:
    """End the fight. If that cuts a round short, its damage takes effect first."""
    let_damage_take_effect(context, context.state.ships.values())
    context.state.result, context.state.queue = result, []
    context.emit(Ended(text=result.text, rule=citations.VICTORY, why=tuple(why or ())))


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    """End the fight at once with a result that the table gives, such as the GM's ruling."""
    context = CommandContext(state, dice)
    end_fight(context, result)
    return context.state, context.events
