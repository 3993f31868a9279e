"""The boarding phase: who meets whom on which deck, and which ships are taken."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.prose import listed
from rules.wsim.boarding.melee import (
    ROUNDS_A_TURN,
    WINNING_ODDS,
    Band,
    Round,
    fight_round,
    strength,
)
from rules.wsim.boarding.parties import can_board, regroup
from rules.wsim.boarding.prizes import Boarders, capture
from rules.wsim.model import citations
from rules.wsim.model.enums import Duty, Victor
from rules.wsim.model.events import Crossed, Fought
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship

_PartyKey = tuple[str, int]
"""What identifies a party: its ship's id and its first section."""


@dataclass
class _Melee:
    """Parties that meet one another, on however many decks."""

    attackers: list[Boarders]
    defenders: list[Boarders]

    @property
    def parties(self) -> dict[_PartyKey, Boarders]:
        everyone = self.attackers + self.defenders
        return {(ship.id, party.sections[0]): (ship, party) for ship, party in everyone}


def resolve_boarding(sea: Sea, dice: Dice) -> Iterator[Event]:
    """Fight this turn's rounds of every melee.

    A ship is taken as soon as nobody stands in the boarders' way.
    """
    beaten: list[Boarders] = []
    yield from _take_undefended(sea, beaten)
    for _ in range(ROUNDS_A_TURN):
        for melee in _melees(sea):
            yield from _fight_one_round(melee, beaten, dice)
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


def _attackers_by_deck(sea: Sea) -> dict[str, list[Boarders]]:
    """Return the offensive parties that are bound for each ship's deck."""
    decks: dict[str, list[Boarders]] = {}
    for _, ship in sorted(sea.ships.items()):
        for party in ship.parties:
            if party.duty is Duty.OFFENSIVE and party.target:
                decks.setdefault(party.target, []).append((ship, party))
    return dict(sorted(decks.items()))


def _defending_parties(ship: Ship) -> list[Boarders]:
    """Return the parties that an attacker meets: her offensive ones, or else her defensive."""
    offensive = [party for party in ship.parties if party.duty is Duty.OFFENSIVE]
    return [(ship, party) for party in offensive or ship.parties]


def _take_undefended(sea: Sea, beaten: list[Boarders]) -> Iterator[Event]:
    """Capture each ship that has boarders bound for her, and no party to meet them.

    A party that is met by the enemy's boarders on its own deck does not get away.
    """
    regroup(sea)
    attacks = _attackers_by_deck(sea)
    for deck, boarders in attacks.items():
        prize = sea.ships[deck]
        free = [(ship, party) for ship, party in boarders if ship.id not in attacks]
        if free and not prize.parties:
            beaten[:] = [(ship, party) for ship, party in beaten if ship is not prize]
            yield capture(prize, free)
    regroup(sea)


def _melees(sea: Sea) -> list[_Melee]:
    """Return the melees to be fought. Fights that share a party are one melee."""
    melees: list[_Melee] = []
    for deck, boarders in _attackers_by_deck(sea).items():
        if guard := _defending_parties(sea.ships[deck]):
            melee = _Melee(boarders, guard)
            joined = [other for other in melees if other.parties.keys() & melee.parties.keys()]
            melees = [other for other in melees if not other.parties.keys() & melee.parties.keys()]
            melees.append(_merge_melees([*joined, melee]))
    return melees


def _merge_melees(melees: list[_Melee]) -> _Melee:
    everyone = {name: each for melee in melees for name, each in melee.parties.items()}
    in_order = [everyone[name] for name in sorted(everyone)]
    attacking_side = melees[0].attackers[0][0].side
    return _Melee(
        [each for each in in_order if each[0].side == attacking_side],
        [each for each in in_order if each[0].side != attacking_side],
    )


def _fight_one_round(melee: _Melee, beaten: list[Boarders], dice: Dice) -> Iterator[Event]:
    attackers, defenders = _bands(melee.attackers), _bands(melee.defenders)
    label = melee.attackers[0][0].id, melee.defenders[0][0].id
    fought = fight_round(attackers, defenders, dice, *label)
    losses = _mark_losses(melee.attackers, attackers), _mark_losses(melee.defenders, defenders)
    yield _fought_event(melee, fought, losses, (strength(attackers), strength(defenders)))

    if fought.victor is Victor.ATTACKER:
        yield from _end_melee(melee.attackers, melee.defenders, beaten)
    elif fought.victor is Victor.DEFENDER:
        yield from _end_melee(melee.defenders, melee.attackers, beaten)


def _bands(side: list[Boarders]) -> list[Band]:
    return [
        Band(ship.crew[place], ship.quality) for ship, party in side for place in party.sections
    ]


def _mark_losses(side: list[Boarders], bands: list[Band]) -> int:
    """Copy the survivors onto the ships' sheets, and return the squares lost."""
    places = ((ship, place) for ship, party in side for place in party.sections)
    lost = 0
    for (ship, place), band in zip(places, bands, strict=True):
        lost += ship.crew[place] - band.squares
        ship.crew[place] = band.squares
    return lost


def _end_melee(
    winners: list[Boarders], losers: list[Boarders], beaten: list[Boarders]
) -> Iterator[Crossed]:
    """Add the losers to `beaten`, and send across any winners who were ordered to cross."""
    beaten += losers
    for ship, party in losers:
        ship.parties = [other for other in ship.parties if other is not party]

    for ship, party in winners:
        target = next((loser for loser, _ in losers if can_board(ship, loser)), None)
        if party.crosses and target:
            party.duty, party.target, party.crosses = Duty.OFFENSIVE, target.id, False
            text = f"The defenders of {ship.name} cross over to {target.name}."
            yield Crossed(text=text, rule=citations.MELEE, ship=ship.id, target=target.id)


def _fought_event(
    melee: _Melee, fought: Round, losses: tuple[int, int], left: tuple[int, int]
) -> Fought:
    attackers = {ship.id: ship.name for ship, _ in melee.attackers}
    defenders = {ship.id: ship.name for ship, _ in melee.defenders}
    ours, theirs = listed(attackers.values()), listed(defenders.values())
    outcomes = {
        Victor.ATTACKER: f"The men of {ours} carry the fight.",
        Victor.DEFENDER: f"The men of {theirs} carry the fight.",
        None: "Both parties are wiped out." if fought.ends_melee else "It goes on.",
    }
    summary = f"Melee: {losses[0] or 'no'} crew lost by {ours}, {losses[1] or 'none'} by {theirs}."
    return Fought(
        text=f"{summary} {outcomes[fought.victor]}",
        rule=citations.MELEE,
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
