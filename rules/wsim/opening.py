"""The steps that open a turn and wait for nobody: the wind, unfouling, and lines breaking up."""

from collections.abc import Iterator

from rules.core.dice import Dice, Roll
from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.attempts import Attempt
from rules.wsim.events import Released, Unfouling, WindRolled
from rules.wsim.orders import Keep, keeping
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.state import State
from rules.wsim.wind import roll_wind


def change_wind(sea: Sea, dice: Dice) -> WindRolled:
    before = sea.wind
    change = roll_wind(before, dice)
    sea.wind = change.wind

    held = change.wind == before
    return WindRolled(
        text=f"The wind {'holds' if held else 'changes'}: a {sea.wind}.",
        rule=rulebook.WIND_CHANGE,
        why=(f"Direction and strength are rolled on a {before.change_number} or more.",),
        rolls=change.rolls,
        wind=sea.wind,
    )


def unfoul(state: State, dice: Dice) -> Iterator[Event]:
    ships = state.sea.ships
    pairs = sorted((s.id, other) for s in ships.values() for other in s.fouled if s.id < other)
    for first, second in pairs:
        pair = ships[first], ships[second]
        willing = [
            ship
            for ship, other in zip(pair, (second, first), strict=True)
            if ship.able and state.secrets[ship.id].tries_to_clear(other)
        ]
        if willing:
            yield _try_to_unfoul(*pair, willing, dice)


def forget_cleared_fouls(state: State) -> None:
    """Drop from each order to keep some fouls those that have ended."""
    for key, orders in state.secrets.items():
        if isinstance(orders.unfoul, Keep):
            orders.unfoul = keeping(orders.unfoul.keep, state.sea.ships[key].fouled)


def _try_to_unfoul(first: Ship, second: Ship, willing: list[Ship], dice: Dice) -> Unfouling:
    rolls: list[Roll] = [
        dice.roll("unfouling", ship.id, second.id if ship is first else first.id)
        for ship in willing
    ]
    freed = any(Attempt.UNFOUL.succeeds(roll.face) for roll in rolls)
    if freed:
        first.fouled.remove(second.id)
        second.fouled.remove(first.id)

    outcome = "clear their rigging, and are free" if freed else "are still fouled"
    return Unfouling(
        text=f"{first.name} and {second.name} {outcome}.",
        rule=rulebook.FOULING,
        why=(f"Either ship frees both on a {Attempt.UNFOUL.needs}.",),
        rolls=tuple(rolls),
        ships=(first.id, second.id),
        freed=freed,
    )


def release_followers(state: State) -> Iterator[Released]:
    """Following a ship that has stopped would only bring the whole line down on her."""
    ships = state.sea.ships
    for ship_id, orders in sorted(state.secrets.items()):
        ship, leader = ships[ship_id], ships.get(orders.leader or "")
        leads_on = leader and leader.side == ship.side and not leader.lies_still
        if orders.leader and not (leads_on and ship.able and not ship.anchor):
            orders.leader = None
            text = f"{ship.name} stops following, and needs a plot of her own."
            if ship.able and not ship.anchor:
                yield Released(
                    text=text, rule=rulebook.FOLLOWING, secret_to=(ship.side,), ship=ship_id
                )
