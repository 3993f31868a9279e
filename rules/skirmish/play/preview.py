"""Whether a command is legal, and what it would do, judged on a view."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import GM_POST, TABLE_POST, THE_GM, THE_TABLE, Actor
from rules.core.contract import Command
from rules.core.refusals import Illegal, Malformed
from rules.skirmish.model import citations
from rules.skirmish.model.contact import lies_on
from rules.skirmish.model.design import STOCK, Design
from rules.skirmish.model.enums import AfterMove
from rules.skirmish.model.orders import Belay, Decide, FitOut, Move, Work
from rules.skirmish.model.ship import Ship
from rules.skirmish.movement.plan import Plan, plan_move
from rules.skirmish.play.figures import Figures, figures_of
from rules.skirmish.play.view import View


class Accepted(Struct):
    """The preview of a legal command that has nothing to show."""


def preview(view: View, actor: Actor, command: Command) -> Plan | Figures | Accepted:
    """Return what a command would do, or raise `Illegal`.

    A move gives its `Plan`, and fitting out gives the ship's new `Figures`.
    """
    if view.result:
        raise Illegal("The fight is over.", citations.VICTORY)
    if isinstance(command, Move):
        return preview_move(view, actor, command, with_offers=True)
    if isinstance(command, FitOut):
        return figures_of(_fitted_ship(view, actor, command), view.wind, view.options)

    if isinstance(command, Work):
        _check_job(view, actor, command)
    elif isinstance(command, Belay):
        if not _commanded_ship(view, actor, command.ship).holding:
            raise Illegal("She is not holding course.", citations.HOLDING)
    elif isinstance(command, Decide):
        if actor != THE_GM or GM_POST not in view.awaited:
            raise Illegal("There is nothing for you to decide.", citations.COMMAND)
    elif actor not in (THE_GM, THE_TABLE) or TABLE_POST not in view.awaited:
        raise Illegal("No ship is waiting for you to hold her course.", citations.HOLDING)
    return Accepted()


def preview_move(view: View, actor: Actor, move: Move, with_offers: bool = False) -> Plan:
    """Return the plan of a move, or raise `Illegal` if it is not the actor's to make."""
    ship = _commanded_ship(view, actor, move.ship)
    if view.way is None or view.acting != ship.id or ship.post not in view.awaited:
        reason = f"It is not {ship.name}'s turn. Wait until you are asked for her move."
        raise Illegal(reason, citations.INITIATIVE)
    if move.hold and move.then is AfterMove.PAUSE:
        raise Illegal("She cannot both pause and hold course. Choose one.", citations.HOLDING)
    return plan_move(ship, view.way, view.sea, move, with_offers)


def _own_ship(view: View, actor: Actor, ship_id: str) -> Ship:
    """Return a ship of the actor's side, or any for the GM, or raise `Illegal`."""
    ship = view.ours.get(ship_id)
    if ship is None or not (ship.side == actor.side or actor == THE_GM):
        raise Illegal(f"Your side has no ship {ship_id!r}.", citations.COMMAND)
    return ship


def _commanded_ship(view: View, actor: Actor, ship_id: str) -> Ship:
    """Return a ship whose captain the actor plays, or raise `Illegal`."""
    ship = _own_ship(view, actor, ship_id)
    if ship.post not in actor.posts:
        reason = f"You do not command {ship.name}. Ask her captain to pass her to you."
        raise Illegal(reason, citations.COMMAND)
    return ship


def _check_job(view: View, actor: Actor, work: Work) -> None:
    ship = _own_ship(view, actor, work.ship)
    if work.hand not in ship.hands:
        raise Illegal(f"{ship.name} has nobody called {work.hand!r}.", citations.JOBS)
    if ship.hands[work.hand].post not in actor.posts:
        reason = f"{ship.hands[work.hand].name} is not yours to play. Ask to be passed that post."
        raise Illegal(reason, citations.COMMAND)
    if not ship.is_fighting:
        raise Illegal(f"{ship.name} is out of the fight.", citations.JOBS)


def design_of(order: FitOut) -> Design:
    """Return the design that an order gives, or that of the stock ship which it names."""
    if isinstance(order.design, Design):
        return order.design
    if order.design not in STOCK:
        raise Malformed(f"`design` is her figures, or one of {', '.join(STOCK)}.")
    return STOCK[order.design].design


def _fitted_ship(view: View, actor: Actor, order: FitOut) -> Ship:
    """Return a copy of the ship as she would be fitted out, or raise `Illegal`."""
    is_gm = actor == THE_GM
    ship = replace((_own_ship if is_gm else _commanded_ship)(view, actor, order.ship))
    if view.yard is None:
        raise Illegal("Ships are fitted out in the lobby, before play.", citations.FITTING_OUT)
    if not (is_gm or view.options.own_ships):
        reason = "At this table only the GM fits out ships. Ask for the option “Own ships”."
        raise Illegal(reason, citations.FITTING_OUT)

    ship.rebuild(design_of(order))
    if under := lies_on(ship, view.shore, [] if ship.arrives else list(view.ships.values())):
        reason = f"At that size she would lie on {under.name}. Give her less length or beam."
        raise Illegal(reason, citations.FITTING_OUT)
    return ship
