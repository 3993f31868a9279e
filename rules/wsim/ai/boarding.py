"""Choosing grapples and parties.

The skilled captain chooses on the odds of the melee. The novice shares `grapple_only`,
`prize_crew_for` and `coordinate_actions`.
"""

from collections.abc import Callable, Iterable, Sequence, Set

from rules.wsim.ai.shot_value import ROUND_SHOT, HarmEstimator
from rules.wsim.boarding.melee import Band, chances
from rules.wsim.boarding.parties import threats
from rules.wsim.boarding.prizes import can_hold
from rules.wsim.gunnery.hits import odds, shot_restriction
from rules.wsim.gunnery.targets import bearing, shot_at
from rules.wsim.model.enums import Aim, Ammo, Duty, Intent
from rules.wsim.model.orders import Action, Grapple, Muster, keep_fouls
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import Attempt
from rules.wsim.play.view import View

_GAIN_WORTH_BOARDING = 0.05
"""The least gain, in her chance of beating a ship, for which she boards."""
_BEST_ODDS_WITH_GUNS = 0.9
_WEIGHT_OF_LOSING = 3
"""It is above 1 because a melee lasts for more than the one turn whose odds are known."""
_RISK_WORTH_A_GUN_CREW = 0.1
_ODDS_WORTH_A_HULK = 0.5
_ROOM_TO_TAKE_A_PRIZE = 6
_GRAPPLE_HOLDS = Attempt.GRAPPLE.chance()


def is_worth_holding(ship: Ship, other: Ship, index: SeaIndex) -> bool:
    """Return whether she means to board that ship. A hulk that nobody holds needs no grapple."""
    if other.side == ship.side or not other.resists:
        return False
    if other.held_hulk:
        return _retaking_pays(ship, other, index)
    return _boarding_pays(ship, other, index)


def _retaking_pays(ship: Ship, hulk: Ship, index: SeaIndex) -> bool:
    win, _ = boarding_chances(ship, hulk)
    has_men = len(_sections(ship)) > 1 and can_hold(_spare_hands(ship).squares, hulk)
    return has_men and win >= _ODDS_WORTH_A_HULK and _is_clear_of_enemies(ship, index)


def worth_of_closing(ship: Ship, enemy: Ship, index: SeaIndex) -> float:
    """Return what lying alongside is worth, for the melee that may follow. It is often below 0."""
    gain = _gain_by_boarding(ship, enemy, index)
    if gain >= _GAIN_WORTH_BOARDING:
        return _GRAPPLE_HOLDS * gain
    _, lose = chances(_spare_hands(ship), _all_hands(enemy))
    return -_WEIGHT_OF_LOSING * _GRAPPLE_HOLDS * lose * _chance_with_guns(ship, enemy, index)


def boarding_chances(ship: Ship, enemy: Ship) -> tuple[float, float]:
    """Return her chances of winning and of losing this turn, if each sends all she can spare."""
    return chances(_spare_hands(ship), _spare_hands(enemy))


def _boarding_pays(ship: Ship, enemy: Ship, index: SeaIndex) -> bool:
    return _gain_by_boarding(ship, enemy, index) >= _GAIN_WORTH_BOARDING


def _gain_by_boarding(ship: Ship, enemy: Ship, index: SeaIndex) -> float:
    """Return how much boarding would raise her chance of beating that enemy.

    A ship that is winning with her guns has little to gain by a melee, and much to lose.
    """
    if len(_sections(ship)) < 2 or _spare_hands(ship).strength <= _spare_hands(enemy).strength:
        return 0
    win, _ = boarding_chances(ship, enemy)
    _, lose = chances(_spare_hands(ship), _all_hands(enemy))
    with_guns = _chance_with_guns(ship, enemy, index)
    return win * (1 - with_guns) - lose * with_guns


def _chance_with_guns(ship: Ship, enemy: Ship, index: SeaIndex) -> float:
    """Return her rough chance of winning by gunfire alone, in which a lead feeds on itself."""
    ours = HarmEstimator(ship, enemy, ROUND_SHOT, index).heaviest() ** 2
    theirs = HarmEstimator(enemy, ship, ROUND_SHOT, index).heaviest() ** 2
    return min(_BEST_ODDS_WITH_GUNS, ours / (ours + theirs)) if ours else 0


def _all_hands(ship: Ship) -> Band:
    return Band(sum(ship.crew), ship.quality)


def _sections(ship: Ship) -> list[int]:
    return [squares for squares in ship.crew if squares]


def _spare_hands(ship: Ship) -> Band:
    """Return all her sections but one, which stays at the guns unless it is her last."""
    sections = _sections(ship)
    return Band(sum(sections[:-1] or sections), ship.quality)


def choose_musters(view: View, ship: Ship, manned: Set[str], index: SeaIndex) -> list[Muster]:
    """Return her parties. She sends no men to the `manned` ships, which others send men to."""
    boarding = view.choices[ship.id].boarding
    if not boarding or not boarding.sections:
        return []

    spare = len(boarding.sections) - 1
    if enemies := threats(ship, view.sea):
        target = max(enemies, key=lambda enemy: _gain_by_boarding(ship, enemy, index))
        if spare and _boarding_pays(ship, target, index):
            return [Muster(Duty.OFFENSIVE, spare, target.id)]
        sections = _sections_to_defend(ship, boarding.sections, enemies, index)
        return [Muster(Duty.DEFENSIVE, sections, crosses=spare > 0)] if sections else []

    for hulk in (view.sea.ships[other] for other in boarding.board):
        if spare and hulk.held_hulk and _retaking_pays(ship, hulk, index):
            return [Muster(Duty.OFFENSIVE, spare, hulk.id)]
    for other in boarding.transfer:
        sections = 0 if other in manned else _sections_to_send(ship, view.sea.ships[other], index)
        if sections:
            return [Muster(Duty.TRANSFER, sections, other)]
    return []


def _sections_to_defend(
    ship: Ship, free: Sequence[int], enemies: list[Ship], index: SeaIndex
) -> int:
    """Return the fewest sections that should hold her deck, since each is missed at the guns."""
    most = len(free) - 1 or int(not ship.parties)
    boarders = Band(sum(_spare_hands(enemy).squares for enemy in enemies), enemies[0].quality)
    mustered = sum(ship.crew) - sum(free)
    shot_down = round(sum(_crew_hits(enemy, ship, index) for enemy in enemies))
    for sections in range(most):
        men = mustered + sum(free[:sections]) - shot_down
        if men > 0 and chances(Band(men, ship.quality), boarders)[1] <= _RISK_WORTH_A_GUN_CREW:
            return sections
    return most


def _crew_hits(enemy: Ship, ship: Ship, index: SeaIndex) -> float:
    """Return the crew hits to be expected from an enemy's guns before the melee.

    Those hits fall first on the sections in the party.
    """
    side = bearing(enemy.position, ship.position)
    shot = side and shot_at(enemy, side, ship, Aim.HULL, Ammo.ROUND, index.sea)
    return odds(shot).expected.crew if shot and not shot_restriction(shot) else 0


def _sections_to_send(ship: Ship, other: Ship, index: SeaIndex) -> int:
    """Return the sections to send: enough to hold a prize, or one to work a crewless friend."""
    if other.side == ship.side:
        return int(can_work(ship, other))
    return prize_crew_for(ship, other) if _is_clear_of_enemies(ship, index) else 0


def _is_clear_of_enemies(ship: Ship, index: SeaIndex) -> bool:
    """Return whether she can spare men for a hulk, with no enemy close by."""
    return not any(index.enemies_within(ship, _ROOM_TO_TAKE_A_PRIZE))


def grapple_only(view: View, ships: list[Ship], is_wanted: Callable[[Ship, Ship], bool]) -> Grapple:
    """Return orders that keep each ship fast to the neighbours that she wants, and to no other."""
    command = Grapple(grapples={})
    for ship in ships:
        near = view.choices[ship.id].alongside
        wanted = {other for other in near if is_wanted(ship, view.sea.ships[other])}
        command.grapples[ship.id] = {
            other: Intent.GRAPPLE if other in wanted else Intent.CUT for other in near
        }
        standing = view.secrets[ship.id]
        if any(standing.tries_to_clear(other) == (other in wanted) for other in ship.fouled):
            command.unfoul[ship.id] = keep_fouls(wanted, ship.fouled)
    return command


def prize_crew_for(ship: Ship, hulk: Ship) -> int:
    """Return the fewest sections that could hold a hulk, or 0 if she cannot spare so many."""
    free = ship.free_sections
    return next((n for n in range(1, len(free)) if can_hold(sum(free[:n]), hulk)), 0)


def can_work(ship: Ship, other: Ship) -> bool:
    """Return whether she can spare a section for a friend that lacks only a crew."""
    is_crewless = other.side == ship.side and not other.surrendered and not any(other.crew)
    return is_crewless and len(ship.free_sections) > 1


def coordinate_actions(
    view: View, ships: list[Ship], choose: Callable[[Ship, Set[str]], Action]
) -> dict[str, Action]:
    """Return each ship's orders. `choose` is given the ships that the side sends men to so far."""
    ours = {ship.id for ship in ships}
    manned = _transfer_targets(each.action for key, each in view.secrets.items() if key not in ours)
    orders = {}
    for ship in ships:
        orders[ship.id] = choose(ship, manned)
        manned |= _transfer_targets([orders[ship.id]])
    return orders


def _transfer_targets(actions: Iterable[Action | None]) -> set[str]:
    musters = (muster for action in actions if action for muster in action.parties or ())
    return {muster.target for muster in musters if muster.duty is Duty.TRANSFER and muster.target}
