"""Which steps a turn has, and which ships each step waits for."""

from rules.wsim.boarding.parties import can_board, can_transfer
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Phase, State
from rules.wsim.visibility.sight import public_sea


def has_action_step(sea: Sea) -> bool:
    """Return whether the turn has an action step."""
    index, reach = SeaIndex(sea), sea.options.action_range
    return any(
        _has_work_alongside(ship, index) or (ship.able and any(index.enemies_within(ship, reach)))
        for ship in sea.ships.values()
    )


def _has_work_alongside(ship: Ship, index: SeaIndex) -> bool:
    """Return whether she has grappled a ship, or is a hulk that men could take or leave.

    Only a neighbour that can fight counts, so two hulks may drift together without a step.
    """
    if ship.able:
        return bool(ship.grapples)
    return any(
        _can_be_left(ship, index)
        if other.side == ship.side
        else can_transfer(other, ship) or can_board(other, ship)
        for other in index.alongside(ship)
        if other.able
    )


def _can_be_left(hulk: Ship, index: SeaIndex) -> bool:
    """Return whether she is held by men who are free to go, and have a ship to go to."""
    if not (hulk.held_hulk and hulk.free_sections):
        return False
    return any(can_transfer(hulk, other) for other in index.alongside(hulk))


def ships_alongside_any(index: SeaIndex) -> list[Ship]:
    """Return the able ships that have another alongside, and so take the grapple step."""
    return [ship for ship in index.sea.able_ships() if index.alongside(ship)]


def ships_taking_orders(sea: Sea, step: str) -> list[Ship]:
    """Return the ships that can be given orders in a step.

    In the action step they include each held hulk whose men could leave her.
    """
    if step != Phase.ACTION:
        return sea.able_ships()
    index = SeaIndex(sea)
    return [ship for ship in sea.ships.values() if ship.able or _can_be_left(ship, index)]


def ships_awaited(state: State, phase: Phase) -> list[Ship]:
    """Return the ships that a step waits for.

    Only ships in plain sight call for a grapple step, or for a hulk's orders, since everyone can
    tell who is awaited.
    """
    if phase is Phase.GRAPPLE:
        return ships_alongside_any(SeaIndex(public_sea(state.sea, state.cover)))
    in_sight = ships_taking_orders(public_sea(state.sea, state.cover), phase)
    return [*state.sea.able_ships(), *(ship for ship in in_sight if not ship.able)]


def wait_for(state: State, phase: Phase) -> None:
    """Enter a step, and wait for the orders of every ship that takes part in it."""
    ships = ships_awaited(state, phase)
    state.phase, state.awaited, state.asked_quietly = phase, [ship.id for ship in ships], []
    sides = {ship.side for ship in ships}
    state.every_side_acts = phase is not Phase.GRAPPLE or len(sides) == len(state.sea.sides)
