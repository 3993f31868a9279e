"""What a captain is asked, with a default answer that is always legal."""

from collections.abc import Collection, Iterator

from rules.core.audience import TABLE_POST, Actor
from rules.core.contract import Command, Prompt
from rules.core.prose import counted, listed
from rules.scalawag.gunnery.targets import Battery
from rules.scalawag.model.enums import Ammo
from rules.scalawag.model.orders import MOST_BROUGHT, Bring, Fire, Move, RemainingShots, Shot, Skip
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import Phase
from rules.scalawag.play.view import View
from rules.scalawag.shipyard.fleets import default_fleet

LEAST_DEFAULT_CHANCE = 0.25
"""The least chance at which the default order spends from a magazine."""


def prompt(view: View, actor: Actor) -> Prompt | None:
    """Return what an actor is asked and the default order, or None if nothing is awaited of it."""
    post = next((post for post in view.awaited if post in actor.posts), None)
    if post is None:
        return None
    if post == TABLE_POST:
        return Prompt("Pass the turn of a captain who has no ship.", Skip())
    if view.phase is Phase.FLEETS:
        return _fleet_prompt(view, post)
    return _move_prompt(view) if view.phase is Phase.MOVEMENT else _volley_prompt(view)


def default_order(view: View, actor: Actor) -> Command:
    """Return the default order of an actor that is awaited."""
    asked = prompt(view, actor)
    assert asked is not None, "A captain is called on only when awaited."
    return asked.default


def _fleet_prompt(view: View, post: str) -> Prompt:
    """Return the prompt to choose a fleet."""
    captain = view.captains[post]
    station = view.stations[captain.side]
    return Prompt(
        f"Choose the ships of {captain.name}, in secret: up to {station.limit(view.options)} tons.",
        Bring(captain=post, ships=default_fleet(station, view.options, MOST_BROUGHT)),
    )


def next_to_move(view: View) -> Ship:
    """Return the ship to move next. A hidden one goes first, since the turn will not wait."""
    return min((view.sheets[key] for key in view.choices), key=lambda ship: not ship.hidden)


def _move_prompt(view: View) -> Prompt:
    """Return the prompt to move, whose default leaves the next ship where she is."""
    ship, left = next_to_move(view), len(view.choices)
    text = f"Move {ship.name}." if left == 1 else f"Move your ships, one at a time: {left} to go."
    return Prompt(text, Move(ship=ship.id))


def _volley_prompt(view: View) -> Prompt:
    """Return the prompt to fire, whose default is every shot that is worth its round."""
    batteries = [each for ship in view.batteries.values() for each in ship]
    bearing = sum(len(battery.ready) for battery in batteries if battery.shots)
    ships = [view.sheets[key] for key in view.batteries]
    shots = [shot for s in ships for shot in default_shots(view, s, _least_chance(view, s))]
    return Prompt(_volley_text(view, bearing), Fire(shots=tuple(shots)))


def _volley_text(view: View, bearing: int) -> str:
    """Return the words of the prompt to fire, given how many weapons bear."""
    if not bearing:
        return " ".join(view.out_of_shot.values()) or "Nothing bears."
    text = f"Fire: {counted(bearing, 'weapon bears', 'weapons bear')}."
    if ours := [view.sheets[key].name for key in view.batteries if key in view.sinking]:
        text += f" {listed(ours)} will sink as the round ends."
    if theirs := [key for key in targets_of(view) if key in view.sinking]:
        text += f" {describe_sinking(view, theirs)}."
    return text


def targets_of(view: View) -> list[str]:
    """Return the enemies at which any weapon has a shot."""
    batteries = (each for ship in view.batteries.values() for each in ship)
    return list(dict.fromkeys(key for battery in batteries for key in battery.shots))


def describe_sinking(view: View, keys: list[str]) -> str:
    """Return a clause which says that some ships are sinking."""
    names = listed(view.ships[key].name for key in keys)
    return f"{names} {'is' if len(keys) == 1 else 'are'} already sinking"


def _least_chance(view: View, ship: Ship) -> float:
    """Return the least chance that is worth one of her rounds."""
    return 0 if has_rounds_to_spare(view, ship) else LEAST_DEFAULT_CHANCE


def default_shots(view: View, ship: Ship, least_chance: float) -> list[Shot]:
    """Return her shots as her captain left them laid, and the best shots for any other weapons.

    A shot that can no longer be fired, such as one whose ammunition is spent, is laid afresh.
    """
    rest, magazine = view.rest or RemainingShots(), dict(ship.magazine)
    offers = {number: each.shots for each in view.batteries[ship.id] for number in each.ready}
    kept: dict[int, Shot] = {}
    for shot in rest.shots:
        is_hers = shot.ship == ship.id and shot.weapon not in kept
        is_offered = shot.ammo in offers.get(shot.weapon, {}).get(shot.target, {})
        if is_hers and is_offered and (view.options.unlimited_ammunition or magazine[shot.ammo]):
            magazine[shot.ammo] -= 1
            kept[shot.weapon] = shot

    decided = {*kept, *(number for key, number in rest.held if key == ship.id)}
    return [*kept.values(), *_best_shots(view, ship, least_chance, magazine, decided)]


def _best_shots(
    view: View, ship: Ship, least_chance: float, magazine: dict[Ammo, int], decided: Collection[int]
) -> Iterator[Shot]:
    """Yield the shot of most expected damage for each weapon that is not `decided`.

    Each shot's round is taken out of `magazine`. A sinking ship is fired at only with rounds to
    spare, by a weapon that has no other target.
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
            if stocked and number not in decided:
                _, target, ammo = max(stocked, key=lambda o: (o[1] not in view.sinking, o[0]))
                magazine[ammo] -= 1
                yield Shot(ship.id, number, target, ammo)


def _best_damage(battery: Battery) -> float:
    """Return the most damage to expect from any one shot of a battery."""
    damages = (odds.expected for each in battery.shots.values() for odds in each.values())
    return max(damages, default=0)


def has_rounds_to_spare(view: View, ship: Ship) -> bool:
    """Return whether a ship has nothing to save her rounds for, so that any shot is worth one.

    The computer's captains use this too.
    """
    return (
        view.options.unlimited_ammunition
        or ship.is_sinking
        or view.turn >= view.options.round_limit
        or _is_every_enemy_doomed(view, ship)
    )


def _is_every_enemy_doomed(view: View, ship: Ship) -> bool:
    """Return whether each enemy side is seen to be lost. Fog may always hide another ship."""
    enemies = [each for each in view.ships.values() if each.side != ship.side]
    sides = {view.captains[post].side for post in view.order} - {ship.side}
    return (
        not view.fog
        and any(each.is_sinking for each in enemies)
        and all(each.is_doomed for each in enemies)
        and sides <= {each.side for each in enemies}
    )
