"""Who meets whom on which deck, and which ships are taken."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.prose import listed
from rules.wsim import rulebook
from rules.wsim.events import Crossed, Fought
from rules.wsim.melee import ROUNDS_A_TURN, WINNING_ODDS, Band, Round, Victor, fight_round, strength
from rules.wsim.parties import can_board, regroup
from rules.wsim.prizes import Boarders, capture
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty

_Name = tuple[str, int]
"""A party is told by its ship and its first section."""


@dataclass
class _Melee:
    """Parties that meet one another, on however many decks."""

    attackers: list[Boarders]
    defenders: list[Boarders]

    @property
    def parties(self) -> dict[_Name, Boarders]:
        everyone = self.attackers + self.defenders
        return {(ship.id, party.sections[0]): (ship, party) for ship, party in everyone}


def board(sea: Sea, dice: Dice) -> Iterator[Event]:
    """This turn's rounds of every melee. A ship falls as soon as nobody stands in the way."""
    beaten: list[Boarders] = []
    yield from _take_undefended(sea, beaten)
    for _ in range(ROUNDS_A_TURN):
        for melee in _melees(sea):
            yield from _fight(melee, beaten, dice)
        yield from _take_undefended(sea, beaten)

    for ship, party in beaten:
        for section in party.sections:
            ship.crew[section] = 0


def in_melee(ship: Ship, enemy: Ship, sea: Sea) -> bool:
    """Return whether the two ships have parties in the same melee.

    Until this turn's parties are formed on the `sea`, that is a melee from an earlier turn.
    """
    if not (ship.parties and enemy.parties):
        return False
    return any({ship.id, enemy.id} <= {key for key, _ in each.parties} for each in _melees(sea))


def _attacks(sea: Sea) -> dict[str, list[Boarders]]:
    """The offensive parties that are bound for each deck."""
    decks: dict[str, list[Boarders]] = {}
    for _, ship in sorted(sea.ships.items()):
        for party in ship.parties:
            if party.duty is Duty.OFFENSIVE and party.target:
                decks.setdefault(party.target, []).append((ship, party))
    return dict(sorted(decks.items()))


def _guard(ship: Ship) -> list[Boarders]:
    """An attacker meets her offensive parties first, and then the defensive one."""
    offensive = [party for party in ship.parties if party.duty is Duty.OFFENSIVE]
    return [(ship, party) for party in offensive or ship.parties]


def _take_undefended(sea: Sea, beaten: list[Boarders]) -> Iterator[Event]:
    """A party that is met by the enemy's boarders on its own deck does not get away."""
    regroup(sea)
    attacks = _attacks(sea)
    for deck, boarders in attacks.items():
        prize = sea.ships[deck]
        free = [(ship, party) for ship, party in boarders if ship.id not in attacks]
        if free and not prize.parties:
            beaten[:] = [(ship, party) for ship, party in beaten if ship is not prize]
            yield capture(prize, free)
    regroup(sea)


def _melees(sea: Sea) -> list[_Melee]:
    melees: list[_Melee] = []
    for deck, boarders in _attacks(sea).items():
        if guard := _guard(sea.ships[deck]):
            melee = _Melee(boarders, guard)
            joined = [other for other in melees if other.parties.keys() & melee.parties.keys()]
            melees = [other for other in melees if not other.parties.keys() & melee.parties.keys()]
            melees.append(_merged([*joined, melee]))
    return melees


def _merged(melees: list[_Melee]) -> _Melee:
    everyone = {name: each for melee in melees for name, each in melee.parties.items()}
    in_order = [everyone[name] for name in sorted(everyone)]
    attacking_side = melees[0].attackers[0][0].side
    return _Melee(
        [each for each in in_order if each[0].side == attacking_side],
        [each for each in in_order if each[0].side != attacking_side],
    )


def _fight(melee: _Melee, beaten: list[Boarders], dice: Dice) -> Iterator[Event]:
    attackers, defenders = _bands(melee.attackers), _bands(melee.defenders)
    label = melee.attackers[0][0].id, melee.defenders[0][0].id
    fought = fight_round(attackers, defenders, dice, *label)
    losses = _mark_losses(melee.attackers, attackers), _mark_losses(melee.defenders, defenders)
    yield _fought(melee, fought, losses, (strength(attackers), strength(defenders)))

    if fought.victor is Victor.ATTACKER:
        yield from _settle(melee.attackers, melee.defenders, beaten)
    elif fought.victor is Victor.DEFENDER:
        yield from _settle(melee.defenders, melee.attackers, beaten)


def _bands(side: list[Boarders]) -> list[Band]:
    return [
        Band(ship.crew[place], ship.quality) for ship, party in side for place in party.sections
    ]


def _mark_losses(side: list[Boarders], bands: list[Band]) -> int:
    """Copy the survivors onto the ships' sheets. Returns the squares lost."""
    places = ((ship, place) for ship, party in side for place in party.sections)
    lost = 0
    for (ship, place), band in zip(places, bands, strict=True):
        lost += ship.crew[place] - band.squares
        ship.crew[place] = band.squares
    return lost


def _settle(
    winners: list[Boarders], losers: list[Boarders], beaten: list[Boarders]
) -> Iterator[Crossed]:
    beaten += losers
    for ship, party in losers:
        ship.parties = [other for other in ship.parties if other is not party]

    for ship, party in winners:
        target = next((loser for loser, _ in losers if can_board(ship, loser)), None)
        if party.crosses and target:
            party.duty, party.target, party.crosses = Duty.OFFENSIVE, target.id, False
            text = f"The defenders of {ship.name} cross over to {target.name}."
            yield Crossed(text=text, rule=rulebook.MELEE, ship=ship.id, target=target.id)


def _fought(melee: _Melee, fought: Round, losses: tuple[int, int], left: tuple[int, int]) -> Fought:
    attackers = {ship.id: ship.name for ship, _ in melee.attackers}
    defenders = {ship.id: ship.name for ship, _ in melee.defenders}
    ours, theirs = listed(attackers.values()), listed(defenders.values())
    outcomes = {
        Victor.ATTACKER: f"The men of {ours} carry the fight.",
        Victor.DEFENDER: f"The men of {theirs} carry the fight.",
        None: "Both parties are wiped out." if fought.ends_melee else "It goes on.",
    }
    blows = f"Melee: {losses[0] or 'no'} crew lost by {ours}, {losses[1] or 'none'} by {theirs}."
    return Fought(
        text=f"{blows} {outcomes[fought.victor]}",
        rule=rulebook.MELEE,
        why=(
            f"{ours}: {fought.attack}.",
            f"{theirs}: {fought.defence}.",
            f"Strength is now {left[0]} to {left[1]}. Odds of {WINNING_ODDS} to 1 win.",
        ),
        rolls=(fought.attack.roll, fought.defence.roll),
        attackers=tuple(attackers),
        defenders=tuple(defenders),
        victor=fought.victor,
    )
