"""Ships changing hands: capture, prize crews, prisoners and retaking."""

from collections.abc import Iterator, Sequence

from rules.core.events import Event
from rules.core.prose import listed
from rules.wsim.boarding.melee import Band
from rules.wsim.boarding.parties import party_squares
from rules.wsim.model import citations
from rules.wsim.model.enums import Duty, Quality, Standing
from rules.wsim.model.events import Captured, Retaken
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Party, Prisoners, Ship

PRISONERS_PER_GUARD = 6

Boarders = tuple[Ship, Party]
"""A party, with the ship that it belongs to."""


def capture(prize: Ship, boarders: Sequence[Boarders]) -> Event:
    """Make the winning boarders the prize crew, under the captain of the strongest party."""
    captor, _ = max(boarders, key=lambda each: Band(party_squares(*each), each[0].quality).strength)
    names = listed(dict.fromkeys(ship.name for ship, _ in boarders))
    men = sum(disembark(ship, party) for ship, party in boarders)
    return change_hands(prize, captor, men, names)


def can_guard(guards: int, prisoners: int) -> bool:
    """Return whether so many guards can keep so many prisoners from rising."""
    return guards * PRISONERS_PER_GUARD >= prisoners


def can_hold(men: int, ship: Ship) -> bool:
    """Return whether so many men could keep an enemy's ship. Retaking a prize needs no guards."""
    return ship.prisoners is not None or can_guard(men, ship.owners_men)


def resolve_prisoner_risings(sea: Sea) -> Iterator[Retaken]:
    """Give each prize that has too few guards back to her prisoners."""
    for _, ship in sorted(sea.ships.items()):
        if ship.prisoners and not can_guard(sum(ship.crew), sum(ship.prisoners.crew)):
            _free_prisoners(ship, ship.prisoners)
            text = f"{ship.name}'s prisoners rise against too few guards, and take her back."
            yield Retaken(text=text, rule=citations.PRIZES, ship=ship.id)


def change_hands(ship: Ship, captor: Ship, men: int, names: str) -> Event:
    """Put the captor's men aboard a ship, which takes her as a prize or retakes her.

    `names` is the names of the ships that the men came from, for the log.
    """
    if ship.prisoners:
        _free_prisoners(ship, ship.prisoners)
        take_aboard(ship, men, captor.quality)
        text = f"Boarders from {names} retake {ship.name}, and free her crew."
        return Retaken(text=text, rule=citations.PRIZES, ship=ship.id)

    reunite_crew(ship)
    ship.prisoners = Prisoners(ship.side, ship.post, ship.crew, ship.surrendered)
    ship.crew, ship.prize_quality = [men], captor.quality
    _give_to_side(ship, captor.side, captor.post)
    return Captured(
        text=f"Boarders from {names} take {ship.name} as a prize.",
        rule=citations.PRIZES,
        why=(f"A prize crew of {men} guards {sum(ship.prisoners.crew)} prisoners.",),
        ship=ship.id,
        captor=captor.id,
        side=captor.side,
    )


def _free_prisoners(ship: Ship, prisoners: Prisoners) -> None:
    ship.crew, ship.prisoners, ship.prize_quality = prisoners.crew, None, None
    _give_to_side(ship, prisoners.side, prisoners.post)
    if prisoners.had_surrendered and ship.standing is Standing.FIGHTING:
        ship.standing = Standing.SURRENDERED


def _give_to_side(ship: Ship, side: str, post: str) -> None:
    """Give her to a side. Her wake is forgotten, since part of it may have been made unseen."""
    ship.side, ship.post, ship.wake = side, post, []
    ship.parties, ship.all_hands_mustered = [], False
    if ship.standing is not Standing.STRUCK:
        ship.standing = Standing.FIGHTING


def disembark(ship: Ship, party: Party) -> int:
    """Take a party off her ship, and return its crew squares."""
    men = party_squares(ship, party)
    for section in party.sections:
        ship.crew[section] = 0
    ship.parties = [other for other in ship.parties if other is not party]
    return men


def take_aboard(ship: Ship, men: int, quality: Quality) -> None:
    """Add men of her own side to her crew. If that crew has surrendered, they hold her instead."""
    if ship.surrendered and not ship.prisoners and not ship.held_hulk:
        reunite_crew(ship)
        ship.idle_crew, ship.crew, ship.prize_quality = ship.crew, [0], quality
    _fill_gaps(ship, men)


def recall_idle_crews(sea: Sea) -> None:
    """Give each ship back to her idle crew if she can fight again, or if nobody holds her."""
    for ship in sea.ships.values():
        if not ship.held_hulk:
            reunite_crew(ship)


def reunite_crew(ship: Ship) -> None:
    """Merge the friends who hold her, if any do, into her own crew."""
    if ship.idle_crew is None:
        return
    men = sum(ship.crew)
    ship.crew, ship.idle_crew, ship.prize_quality = ship.idle_crew, None, None
    _fill_gaps(ship, men)
    # A melee on her deck goes on with the last section, which the men join first.
    ship.parties = [Party(Duty.DEFENSIVE, [len(ship.crew) - 1])] if men and ship.parties else []
    ship.all_hands_mustered = False


def _fill_gaps(ship: Ship, men: int) -> None:
    """Add men to her crew, last section first. Any left over join the last section."""
    complement = ship.crew if ship.crewed_by_others else ship.build.crew
    for place in reversed(range(len(ship.crew))):
        filled = min(men, max(0, complement[place] - ship.crew[place]))
        ship.crew[place] += filled
        men -= filled
    ship.crew[-1] += men
