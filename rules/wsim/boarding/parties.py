"""Forming boarding parties, and standing them down."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Duty
from rules.wsim.model.events import Mustered
from rules.wsim.model.orders import Action, Muster
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Party, Ship


def party_squares(ship: Ship, party: Party) -> int:
    """Return the crew squares in one of her parties."""
    return sum(ship.crew[section] for section in party.sections)


def can_board(ship: Ship, other: Ship) -> bool:
    """Return whether the other ship is an enemy that is fast to her."""
    return other.side != ship.side and other.id in ship.fast_to


def can_transfer(ship: Ship, other: Ship) -> bool:
    """Return whether she can send men to a ship: one alongside, which no enemy crew holds."""
    unopposed = other.side == ship.side or not other.resists
    return unopposed and ship.position.range_to(other.position) == 1 and other.id != ship.id


def threats(ship: Ship, sea: Sea) -> list[Ship]:
    """Return the enemies that could board her."""
    return [
        other for held in ship.fast_to if can_board(other := sea.ships[held], ship) and other.able
    ]


def musters_of(ship: Ship, action: Action, sea: Sea) -> list[Muster]:
    """Return the parties that she forms. Those who hold a hulk defend her unless they leave."""
    if action.parties is None or (ship.held_hulk and not action.parties):
        return usual_musters(ship, sea)
    return action.parties


def usual_musters(ship: Ship, sea: Sea) -> list[Muster]:
    """Return the party that she forms if she is given no orders.

    With an enemy made fast, all sections but one defend. A last section defends too.
    """
    free = len(ship.sections_at_guns)
    is_guarded = any(party.duty is not Duty.TRANSFER for party in ship.parties)
    spare = free - 1 if free > 1 or is_guarded else free
    return [Muster(Duty.DEFENSIVE, spare)] if spare > 0 and threats(ship, sea) else []


def muster_restriction(ship: Ship, musters: Sequence[Muster], sea: Sea) -> Restriction | None:
    """Return why she cannot form these parties in the action step, if she cannot."""
    if ship.held_hulk and any(each.duty is Duty.OFFENSIVE or each.crosses for each in musters):
        return hulk_restriction(ship)
    return _first_restriction(
        _why_not_together(ship, musters), *(_why_not_muster(ship, each, sea) for each in musters)
    )


def plotted_transfer_restriction(
    ship: Ship, musters: Sequence[Muster], sea: Sea
) -> Restriction | None:
    """Return why these transfers cannot go with her plot, if they cannot.

    Whether the ships are alongside each other is judged after the move.
    """
    targets = (sea.ships.get(muster.target or "") for muster in musters)
    if not all(other and other.side == ship.side and other.id != ship.id for other in targets):
        return _first_restriction(f"A transfer with the plot must go to a friend of {ship.name}.")
    return _first_restriction(_why_not_together(ship, musters))


def hulk_restriction(ship: Ship) -> Restriction | None:
    """Return why the men who hold her can neither sail nor fight her, if she has surrendered."""
    if not ship.held_hulk:
        return None
    reason = f"{ship.name} is out of the fight. The men who hold her can only defend or leave her."
    return Restriction(reason, citations.PRIZES)


def _first_restriction(*reasons: str | None) -> Restriction | None:
    return next((Restriction(reason, citations.PARTIES) for reason in reasons if reason), None)


def _why_not_together(ship: Ship, musters: Sequence[Muster]) -> str | None:
    if not ship.fast_to and any(muster.duty is not Duty.TRANSFER for muster in musters):
        return f"{ship.name} is neither fouled nor grappled, so she can form only a transfer party."
    if any(muster.crosses and muster.duty is not Duty.DEFENSIVE for muster in musters):
        return "Only a defensive party is ordered to cross over."
    free = len(ship.sections_at_guns)
    if sum(muster.sections for muster in musters) > free:
        return f"{ship.name} has only {counted(free, 'crew section')} to spare. Send fewer."
    return None


def _why_not_muster(ship: Ship, muster: Muster, sea: Sea) -> str | None:
    if muster.duty is Duty.DEFENSIVE:
        return "A defensive party stays aboard, and has no target." if muster.target else None

    target = sea.ships.get(muster.target or "")
    if muster.duty is Duty.OFFENSIVE and not (target and can_board(ship, target)):
        return f"An offensive party's target must be an enemy that is fast to {ship.name}."
    if muster.duty is Duty.TRANSFER and not (target and can_transfer(ship, target)):
        if target and target.held_hulk and target.side != ship.side:
            return f"An enemy crew holds {target.name}. Grapple her, and board."
        return f"A transfer must go to a friend or a surrendered ship alongside {ship.name}."
    return None


def with_parties(ship: Ship, musters: Sequence[Muster]) -> Ship:
    """Return a copy of her with the parties formed, lowest sections first."""
    free = ship.sections_at_guns
    parties = list(ship.parties)
    for muster in musters:
        drafted, free = free[: muster.sections], free[muster.sections :]
        parties.append(Party(muster.duty, drafted, muster.target, muster.crosses))
    return replace(ship, parties=_merge_parties(parties))


def _merge_parties(parties: Iterable[Party]) -> list[Party]:
    """Return the parties, with those that have the same duty and target made into one."""
    by_task: dict[tuple[Duty, str | None], Party] = {}
    for party in parties:
        task = party.duty, party.target
        old = by_task.get(task, Party(party.duty, []))
        sections, crosses = sorted(old.sections + party.sections), old.crosses or party.crosses
        by_task[task] = Party(party.duty, sections, party.target, crosses)
    return list(by_task.values())


def form_parties(sea: Sea, actions: Mapping[str, Action]) -> Iterator[Mustered]:
    """Form the parties that muster before the gunfire.

    A hulk that sends nobody away musters after it, so that the order of the log does not tell
    whether she had an unseen friend alongside, and so took orders.
    """
    before_the_fire = {
        key: action
        for key, action in actions.items()
        if sea.ships[key].able or any(each.duty is Duty.TRANSFER for each in action.parties or ())
    }
    return _muster(sea, before_the_fire)


def _muster(sea: Sea, actions: Mapping[str, Action]) -> Iterator[Mustered]:
    for ship_id, action in sorted(actions.items()):
        ship = sea.ships[ship_id]
        before = ship.parties
        ship.parties = with_parties(ship, musters_of(ship, action, sea)).parties
        ship.all_hands_mustered = bool(ship.parties) and not ship.sections_at_guns
        yield from (_mustered_event(ship, new, sea) for new in ship.parties if new not in before)


def guard_hulks(sea: Sea) -> Iterator[Mustered]:
    """Muster the men who hold each threatened hulk, if they are not yet in a party."""
    return _muster(sea, {ship.id: Action() for ship in sea.ships.values() if ship.held_hulk})


def _mustered_event(ship: Ship, party: Party, sea: Sea) -> Mustered:
    target = sea.ships[party.target].name if party.target else None
    purpose = {
        Duty.OFFENSIVE: f"to board {target}",
        Duty.DEFENSIVE: "to repel boarders",
        Duty.TRANSFER: f"to go across to {target}",
    }
    strength = party_squares(ship, party)
    return Mustered(
        text=f"{ship.name} musters {strength} crew {purpose[party.duty]}.",
        rule=citations.PARTIES,
        ship=ship.id,
        duty=party.duty,
        squares=strength,
        target=party.target,
    )


def regroup(sea: Sea) -> None:
    """Drop spent parties, and make boarders with nobody left to attack stay and defend."""
    for ship in sea.ships.values():
        if ship.parties:
            standing = [p for p in ship.parties if party_squares(ship, p)] if ship.resists else []
            ship.parties = _merge_parties(_retask(ship, party, sea) for party in standing)


def _retask(ship: Ship, party: Party, sea: Sea) -> Party:
    if ship.held_hulk or (party.target and not can_board(ship, sea.ships[party.target])):
        return Party(Duty.DEFENSIVE, party.sections)
    return party


def stand_down(sea: Sea) -> None:
    """Disband every party that is not in an undecided melee."""
    regroup(sea)
    attacked = {party.target for ship in sea.ships.values() for party in ship.parties}
    for ship in sea.ships.values():
        ship.parties = [party for party in ship.parties if party.target or ship.id in attacked]
