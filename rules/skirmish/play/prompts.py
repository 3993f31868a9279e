"""What a captain or the GM is asked, with an answer that is always legal."""

from rules.core.audience import THE_GM, THE_TABLE, Actor
from rules.core.contract import Prompt
from rules.core.prose import counted
from rules.core.refusals import Illegal
from rules.skirmish.model.compass import STARBOARD, in_feet
from rules.skirmish.model.enums import AfterMove, ShipAction
from rules.skirmish.model.orders import CarryOn, Decide, Leg, Move
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.wind import Wind
from rules.skirmish.movement import helm, tacking
from rules.skirmish.movement.plan import plan_move
from rules.skirmish.play.gm_decisions import DECISION_PROMPTS
from rules.skirmish.play.view import View

CLEAR_OF_THE_WIND = 2


def prompt(view: View, actor: Actor) -> Prompt | None:
    """Return what an actor is asked and its default answer, or None if they are not awaited."""
    if actor.posts.isdisjoint(view.awaited):
        return None
    if actor == THE_TABLE:
        return Prompt("She holds her course.", CarryOn())
    if actor == THE_GM and view.matter:
        names = (view.ships[ship].name for ship in view.matter.ships)
        return Prompt(DECISION_PROMPTS[view.matter.issue].format(*names), Decide())

    ship, way = view.ours[view.acting or ""], view.way or Way()
    return Prompt(_move_text(ship, way, view.wind), default_move(ship, way, view))


def _move_text(ship: Ship, way: Way, wind: Wind) -> str:
    if ship.grappled:
        return f"{ship.name} is grappled. Stay for the boarding, or try to cut free."
    if restriction := helm.immobile_restriction(ship, wind):
        return f"{restriction.reason} Give her orders."
    if ship.in_irons:
        advice = "fall off" if helm.unable_to_tack(ship) else "try the tack again"
        return f"{ship.name} is in irons{'' if way.tried_tack else f': {advice}'}."
    if helm.has_tacked(ship, way, wind) and not tacking.carries_over(ship, way, wind):
        return f"{ship.name} has tacked, and is head to wind: turn her off it to sail on."

    turns = counted(helm.turns_left(ship, way, wind), "turn")
    feet = in_feet(helm.feet_left(ship, way, wind))
    verb = "Plot" if way == Way() else "Go on with"
    return f"{verb} {ship.name}'s move: {turns} and {feet}."


def default_move(ship: Ship, way: Way, view: View) -> Move:
    """Return a move that gets her under way if she is not, and sails on."""
    move = Move(
        ship=ship.id, legs=_legs_to_get_under_way(ship, way, view.wind), then=AfterMove.SAIL_ON
    )
    try:
        plan_move(ship, way, view.sea, move)
    except Illegal:
        return Move(ship=ship.id, then=AfterMove.SAIL_ON)
    return move


def _legs_to_get_under_way(ship: Ship, way: Way, wind: Wind) -> tuple[Leg, ...]:
    if not ship.aground:
        return _legs_to_leave_the_wind(ship, way, wind)
    finish = _legs_to_leave_the_wind(ship, way, wind) if helm.has_tacked(ship, way, wind) else ()
    return (Leg(deed=ShipAction.REFLOAT), *finish)


def _legs_to_leave_the_wind(ship: Ship, way: Way, wind: Wind) -> tuple[Leg, ...]:
    if not helm.is_head_to_wind(ship, wind):
        return ()

    retries = ship.in_irons and not tacking.tack_restriction(ship, way, wind)
    goes_through = retries or helm.has_tacked(ship, way, wind)
    hand = (ship.falls_off or STARBOARD) * (-1 if goes_through else 1)
    turns = min(CLEAR_OF_THE_WIND, helm.turns_left(ship, way, wind))
    return (Leg(turn=hand * turns, tack=retries),)
