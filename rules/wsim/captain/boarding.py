"""A skilled captain's grapples and parties, chosen on the odds of the melee."""

from collections.abc import Sequence, Set

from rules.wsim.attempts import Attempt
from rules.wsim.captain.harm import ROUND_SHOT, Gunner
from rules.wsim.captain.holding import hold_only
from rules.wsim.captain.manning import can_work, prize_crew_for
from rules.wsim.fields import bearing
from rules.wsim.gunnery import FACES, odds, shot_restriction
from rules.wsim.melee import Band, chances, strength
from rules.wsim.orders import Grapple, Muster
from rules.wsim.parties import threats
from rules.wsim.prizes import can_hold
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.targets import shot_at
from rules.wsim.terms import Aim, Ammo, Duty
from rules.wsim.view import View

_GAIN_WORTH_BOARDING = 0.05
"""In her chance of beating that ship."""
_BEST_ODDS_WITH_GUNS = 0.9
_DREAD = 3
"""A melee lasts for more than the one turn whose odds are known."""
_RISK_WORTH_A_GUN_CREW = 0.1
_ODDS_WORTH_A_HULK = 0.5
_ROOM_TO_TAKE_A_PRIZE = 6
_GRAPPLE_HOLDS = sum(map(Attempt.GRAPPLE.succeeds, FACES)) / len(FACES)


def grapple(view: View, ships: list[Ship]) -> Grapple:
    lookout = Lookout(view.sea)
    return hold_only(view, ships, lambda ship, other: _is_worth_holding(ship, other, lookout))


def _is_worth_holding(ship: Ship, other: Ship, lookout: Lookout) -> bool:
    """Return whether she means to board that ship. A hulk that nobody holds needs no grapple."""
    if other.side == ship.side or not other.resists:
        return False
    if other.held_hulk:
        return _retaking_pays(ship, other, lookout)
    return boarding_pays(ship, other, lookout)


def _retaking_pays(ship: Ship, hulk: Ship, lookout: Lookout) -> bool:
    win, _ = boarding_chances(ship, hulk)
    has_men = len(_sections(ship)) > 1 and can_hold(_spare(ship).squares, hulk)
    return has_men and win >= _ODDS_WORTH_A_HULK and _has_room(ship, lookout)


def worth_of_closing(ship: Ship, enemy: Ship, lookout: Lookout) -> float:
    """What lying alongside is worth, for the melee that may follow. It is often a cost."""
    gain = _gain_by_boarding(ship, enemy, lookout)
    if gain >= _GAIN_WORTH_BOARDING:
        return _GRAPPLE_HOLDS * gain
    _, lose = chances(_spare(ship), _all_hands(enemy))
    return -_DREAD * _GRAPPLE_HOLDS * lose * _upper_hand(ship, enemy, lookout)


def boarding_chances(ship: Ship, enemy: Ship) -> tuple[float, float]:
    """Of winning and of losing this turn, if each ship sends all the men that she can spare."""
    return chances(_spare(ship), _spare(enemy))


def boarding_pays(ship: Ship, enemy: Ship, lookout: Lookout) -> bool:
    return _gain_by_boarding(ship, enemy, lookout) >= _GAIN_WORTH_BOARDING


def _gain_by_boarding(ship: Ship, enemy: Ship, lookout: Lookout) -> float:
    """A ship that is winning with her guns has little to gain by a melee, and much to lose."""
    if len(_sections(ship)) < 2 or strength([_spare(ship)]) <= strength([_spare(enemy)]):
        return 0
    win, _ = boarding_chances(ship, enemy)
    _, lose = chances(_spare(ship), _all_hands(enemy))
    with_guns = _upper_hand(ship, enemy, lookout)
    return win * (1 - with_guns) - lose * with_guns


def _upper_hand(ship: Ship, enemy: Ship, lookout: Lookout) -> float:
    """Roughly her chance of winning by gunfire alone, in which a lead feeds on itself."""
    ours = Gunner(ship, enemy, ROUND_SHOT, lookout).heaviest() ** 2
    theirs = Gunner(enemy, ship, ROUND_SHOT, lookout).heaviest() ** 2
    return min(_BEST_ODDS_WITH_GUNS, ours / (ours + theirs)) if ours else 0


def _all_hands(ship: Ship) -> Band:
    return Band(sum(ship.crew), ship.quality)


def _sections(ship: Ship) -> list[int]:
    return [squares for squares in ship.crew if squares]


def _spare(ship: Ship) -> Band:
    """All but one section, which stays at the guns unless it is her last."""
    sections = _sections(ship)
    return Band(sum(sections[:-1] or sections), ship.quality)


def musters(view: View, ship: Ship, manned: Set[str], lookout: Lookout) -> list[Muster]:
    """Return her parties. She sends no men to the `manned` ships, which others send men to."""
    boarding = view.choices[ship.id].boarding
    if not boarding or not boarding.sections:
        return []

    spare = len(boarding.sections) - 1
    if enemies := threats(ship, view.sea):
        target = max(enemies, key=lambda enemy: _gain_by_boarding(ship, enemy, lookout))
        if spare and boarding_pays(ship, target, lookout):
            return [Muster(Duty.OFFENSIVE, spare, target.id)]
        sections = _guard(ship, boarding.sections, enemies, lookout)
        return [Muster(Duty.DEFENSIVE, sections, crosses=spare > 0)] if sections else []

    for hulk in (view.sea.ships[other] for other in boarding.board):
        if spare and hulk.held_hulk and _retaking_pays(ship, hulk, lookout):
            return [Muster(Duty.OFFENSIVE, spare, hulk.id)]
    for other in boarding.transfer:
        if other not in manned and (sections := _crew_for(ship, view.sea.ships[other], lookout)):
            return [Muster(Duty.TRANSFER, sections, other)]
    return []


def _guard(ship: Ship, free: Sequence[int], enemies: list[Ship], lookout: Lookout) -> int:
    """The fewest sections that should hold her deck, since each is missed at the guns."""
    most = len(free) - 1 or int(not ship.parties)
    boarders = Band(sum(_spare(enemy).squares for enemy in enemies), enemies[0].quality)
    mustered = sum(ship.crew) - sum(free)
    shot_down = round(sum(_crew_hits(enemy, ship, lookout) for enemy in enemies))
    for sections in range(most):
        men = mustered + sum(free[:sections]) - shot_down
        if men > 0 and chances(Band(men, ship.quality), boarders)[1] <= _RISK_WORTH_A_GUN_CREW:
            return sections
    return most


def _crew_hits(enemy: Ship, ship: Ship, lookout: Lookout) -> float:
    """Her guns fire before the melee, and their hits fall first on the sections in the party."""
    side = bearing(enemy.position, ship.position)
    shot = side and shot_at(enemy, side, ship, Aim.HULL, Ammo.ROUND, lookout.sea)
    return odds(shot).expected.crew if shot and not shot_restriction(shot) else 0


def _crew_for(ship: Ship, other: Ship, lookout: Lookout) -> int:
    """Return the sections to send: enough to hold a prize, or one to work a crewless friend."""
    if other.side == ship.side:
        return int(can_work(ship, other))
    return prize_crew_for(ship, other) if _has_room(ship, lookout) else 0


def _has_room(ship: Ship, lookout: Lookout) -> bool:
    """Return whether she can spare men for a hulk, with no enemy close by."""
    return not any(lookout.enemies_within(ship, _ROOM_TO_TAKE_A_PRIZE))
