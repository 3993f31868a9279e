"""Addressing events, so that each goes only to those who can see the ships that it names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from rules.core.audience import GM, SPECTATORS
from rules.core.events import Event
from rules.wsim.model import citations
from rules.wsim.model.events import Drifted, Moved, Sighted
from rules.wsim.model.state import State
from rules.wsim.visibility.sight import Sight, mark_conditions, reveal_sighted, sight_of

_SHIP_FIELDS = ("ship", "target", "captor")
_SHIP_LIST_FIELDS = ("ships", "attackers", "defenders")


def address_events(state: State, events: Iterable[Event], known: Sight) -> Iterator[Event]:
    """Yield each event addressed to its witnesses, with the sightings that happen meanwhile.

    `known` is what each audience could see before the first event.
    """
    for event in events:
        if isinstance(event, Moved | Drifted):
            yield event  # It is addressed already, and comes before the sightings that it brings.
            continue

        now = _update_sight(state)
        yield from _sighting_events(state, known, now)
        yield _address_event(state, event, {name: known[name] | now[name] for name in now})
        known = now
    yield from _sighting_events(state, known, _update_sight(state))


def event_versions(by_audience: Mapping[str, Event | None]) -> Iterator[Event]:
    """Yield each distinct event once, addressed to the audiences that should get it."""
    distinct: list[Event] = []
    for event in by_audience.values():
        if event and event not in distinct:
            distinct.append(event)

    recipients = [
        tuple(name for name in by_audience if by_audience[name] == event) for event in distinct
    ]
    for event, names in zip(distinct, recipients, strict=True):
        event.version_for = names if len(names) < len(by_audience) else None
        yield event


def movement_versions(
    make_event: Callable[[Set[str]], Event | None], before: Sight, now: Sight
) -> Iterator[Event]:
    """Yield each audience's version of a move, with the ships it saw both begin and end it."""
    return event_versions({name: make_event(before[name] & now[name]) for name in now})


def _update_sight(state: State) -> Sight:
    """Reveal any hidden ships that are now sighted, and return what each audience sees."""
    if not state.in_lobby:
        reveal_sighted(state.sea, state.cover)
    return sight_of(state)


def _address_event(state: State, event: Event, sight: Sight) -> Event:
    """Return the event, addressed to those who see its ships, and note what they saw of them."""
    named = {ship for field in _SHIP_FIELDS if (ship := getattr(event, field, None))}
    named.update(ship for field in _SHIP_LIST_FIELDS for ship in getattr(event, field, ()))
    witnesses = tuple(name for name, seen in sight.items() if named <= seen or name == GM)
    mark_conditions(state, named, witnesses)
    if len(witnesses) < len(sight) and event.secret_to is None:
        event.version_for = witnesses
    return event


def _sighting_events(state: State, known: Sight, now: Sight) -> Iterator[Sighted]:
    """Yield an event for each ship that has come into sight.

    Her own side learns that she is seen only if it can see who sees her.
    """
    for ship_id, ship in sorted(state.sea.ships.items()):
        gained = [name for name in now if ship_id in now[name] and ship_id not in known[name]]
        if watchers := [name for name in gained if name not in (GM, ship.side)]:
            yield Sighted(
                text=f"{ship.name} is sighted in hex {ship.position.bow.label}.",
                rule=citations.FOG if state.cover.fog else citations.HIDDEN,
                version_for=None if SPECTATORS in watchers else (GM, *watchers),
                ship=ship_id,
            )
