"""Each event goes only to those who can see the ships that it names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from rules.core.audience import GM, SPECTATORS
from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.events import Drifted, Moved, Sighted
from rules.wsim.sight import Sight, look_out, mark_conditions, sight_of
from rules.wsim.state import State

_NAMING_ONE = ("ship", "target", "captor")
_NAMING_SEVERAL = ("ships", "attackers", "defenders")


def as_witnessed(state: State, events: Iterable[Event], known: Sight) -> Iterator[Event]:
    """Address each event as it happens, and tell of the ships that come into sight meanwhile."""
    for event in events:
        if isinstance(event, Moved | Drifted):
            yield event  # It is in versions already, and comes before the sightings that it brings.
            continue

        now = _look(state)
        yield from _sightings(state, known, now)
        yield _addressed(state, event, {name: known[name] | now[name] for name in now})
        known = now
    yield from _sightings(state, known, _look(state))


def versions(tellings: Mapping[str, Event | None]) -> Iterator[Event]:
    """One event for each different telling, from what each audience should hear."""
    told: list[Event] = []
    for event in tellings.values():
        if event and event not in told:
            told.append(event)

    hearers = [tuple(name for name in tellings if tellings[name] == event) for event in told]
    for event, names in zip(told, hearers, strict=True):
        event.version_for = names if len(names) < len(tellings) else None
        yield event


def as_seen(tell: Callable[[Set[str]], Event | None], before: Sight, now: Sight) -> Iterator[Event]:
    """A movement, for each audience, of the ships that it saw both begin and end it."""
    return versions({name: tell(before[name] & now[name]) for name in now})


def _look(state: State) -> Sight:
    if not state.in_lobby:
        look_out(state.sea, state.cover)
    return sight_of(state)


def _addressed(state: State, event: Event, sight: Sight) -> Event:
    """Return the event, addressed to those who see its ships, and note what they saw of them."""
    named = {ship for field in _NAMING_ONE if (ship := getattr(event, field, None))}
    named.update(ship for field in _NAMING_SEVERAL for ship in getattr(event, field, ()))
    witnesses = tuple(name for name, seen in sight.items() if named <= seen or name == GM)
    mark_conditions(state, named, witnesses)
    if len(witnesses) < len(sight) and event.secret_to is None:
        event.version_for = witnesses
    return event


def _sightings(state: State, known: Sight, now: Sight) -> Iterator[Sighted]:
    """Her own side learns that she is seen only if it can see who sees her."""
    for ship_id, ship in sorted(state.sea.ships.items()):
        gained = [name for name in now if ship_id in now[name] and ship_id not in known[name]]
        if watchers := [name for name in gained if name not in (GM, ship.side)]:
            yield Sighted(
                text=f"{ship.name} is sighted in hex {ship.position.bow.label}.",
                rule=rulebook.FOG if state.cover.fog else rulebook.HIDDEN,
                version_for=None if SPECTATORS in watchers else (GM, *watchers),
                ship=ship_id,
            )
