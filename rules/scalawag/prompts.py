"""What a captain is asked, with an answer that is always legal."""

from collections.abc import Collection, Iterator

from rules.core.audience import TABLE_POST, Actor
from rules.core.contract import Prompt
from rules.core.prose import counted, listed
from rules.scalawag.aiming import Battery
from rules.scalawag.fleets import usual_fleet
from rules.scalawag.orders import MOST_BROUGHT, Bring, Fire, Move, Rest, Shot, Skip
from rules.scalawag.ship import Ship
from rules.scalawag.state import Phase
from rules.scalawag.terms import Ammo
from rules.scalawag.thrift import has_rounds_to_spare
from rules.scalawag.view import View

WORTH_A_ROUND = 0.25
"""The least chance at which the default order spends from a magazine."""


def prompt(view: View, actor: Actor) -> Prompt | None:
    post = next((post for post in view.awaited if post in actor.posts), None)
    if post is None:
        return None
    if post == TABLE_POST:
        return Prompt("Pass the turn of a captain who has no ship.", Skip())
    if view.phase is Phase.FLEETS:
        return _for_a_fleet(view, post)
    return _for_a_move(view) if view.phase is Phase.MOVEMENT else _for_a_volley(view)


def _for_a_fleet(view: View, post: str) -> Prompt:
    captain = view.captains[post]
    station = view.stations[captain.side]
    return Prompt(
        f"Choose the ships of {captain.name}, in secret: up to {station.limit(view.options)} tons.",
        Bring(captain=post, ships=usual_fleet(station, view.options, MOST_BROUGHT)),
    )


def next_to_move(view: View) -> Ship:
    """A hidden ship cannot wait for the others."""
    return min((view.sheets[key] for key in view.choices), key=lambda ship: not ship.hidden)


def _for_a_move(view: View) -> Prompt:
    ship, left = next_to_move(view), len(view.choices)
    text = f"Move {ship.name}." if left == 1 else f"Move your ships, one at a time: {left} to go."
    return Prompt(text, Move(ship=ship.id))


def _for_a_volley(view: View) -> Prompt:
    batteries = [each for ship in view.batteries.values() for each in ship]
    bearing = sum(len(battery.ready) for battery in batteries if battery.shots)
    ships = [view.sheets[key] for key in view.batteries]
    shots = (shot for ship in ships for shot in usual_shots(view, ship, _least_chance(view, ship)))
    return Prompt(_volley_words(view, bearing), Fire(shots=tuple(shots)))


def _volley_words(view: View, bearing: int) -> str:
    if not bearing:
        return " ".join(view.out_of_shot.values()) or "Nothing bears."
    text = f"Fire: {counted(bearing, 'weapon bears', 'weapons bear')}."
    if ours := [view.sheets[key].name for key in view.batteries if key in view.sinking]:
        text += f" {listed(ours)} will sink as the round ends."
    if theirs := [key for key in targets_of(view) if key in view.sinking]:
        text += f" {already_sinking(view, theirs)}."
    return text


def targets_of(view: View) -> list[str]:
    """Return the enemies at which any weapon has a shot."""
    batteries = (each for ship in view.batteries.values() for each in ship)
    return list(dict.fromkeys(key for battery in batteries for key in battery.shots))


def already_sinking(view: View, keys: list[str]) -> str:
    """Return a clause which says that some ships are sinking."""
    names = listed(view.ships[key].name for key in keys)
    return f"{names} {'is' if len(keys) == 1 else 'are'} already sinking"


def _least_chance(view: View, ship: Ship) -> float:
    """Return the least chance that is worth one of her rounds."""
    return 0 if has_rounds_to_spare(view, ship) else WORTH_A_ROUND


def usual_shots(view: View, ship: Ship, least_chance: float) -> list[Shot]:
    """Return her shots as her captain left them laid, and the best shots for any other weapons.

    A shot that can no longer be fired, such as one whose ammunition is spent, is laid afresh.
    """
    rest, magazine = view.rest or Rest(), dict(ship.magazine)
    offers = {number: each.shots for each in view.batteries[ship.id] for number in each.ready}
    kept: dict[int, Shot] = {}
    for shot in rest.shots:
        is_hers = shot.ship == ship.id and shot.weapon not in kept
        is_offered = shot.ammo in offers.get(shot.weapon, {}).get(shot.target, {})
        if is_hers and is_offered and (view.options.unlimited_ammunition or magazine[shot.ammo]):
            magazine[shot.ammo] -= 1
            kept[shot.weapon] = shot

    settled = {*kept, *(number for key, number in rest.held if key == ship.id)}
    return [*kept.values(), *_best_shots(view, ship, least_chance, magazine, settled)]


def _best_shots(
    view: View, ship: Ship, least_chance: float, magazine: dict[Ammo, int], settled: Collection[int]
) -> Iterator[Shot]:
    """Yield the shot of most expected damage for each unsettled weapon, out of the magazine.

    A sinking ship is fired at only with rounds to spare, by a weapon that has no other target.
    """
    can_spare = has_rounds_to_spare(view, ship)
    for battery in sorted(view.batteries[ship.id], key=_best_damage, reverse=True):
        offers = [
            (odds.expected, target, ammo)
            for target, shots in battery.shots.items()
            if can_spare or target not in view.sinking
            for ammo, odds in shots.items()
            if odds.chance > 0 and odds.chance >= least_chance
        ]
        for number in battery.ready:
            stocked = [o for o in offers if view.options.unlimited_ammunition or magazine[o[2]] > 0]
            if stocked and number not in settled:
                _, target, ammo = max(stocked, key=lambda o: (o[1] not in view.sinking, o[0]))
                magazine[ammo] -= 1
                yield Shot(ship.id, number, target, ammo)


def _best_damage(battery: Battery) -> float:
    return max(
        (odds.expected for each in battery.shots.values() for odds in each.values()), default=0
    )
