"""A skirmish while one command is changing it: the state, the dice, and who is told what."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event, Noted
from rules.skirmish import rulebook, sight
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.state import State

Workings = Mapping[str, Sequence[str]]
"""By side, the lines that only it may read. The GM reads them all, or those under `gm`."""


class Fight:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state.working_copy()
        self.events: list[Event] = []
        self._dice = dice
        self._marks = {ship.id: sight.mark_of(ship, state) for ship in state.present}

    @property
    def dice(self) -> Dice:
        return TurnDice(self._dice, self.state.round)

    def tell(self, event: Event, *ships: Sighting, workings: Workings | None = None) -> None:
        """To those who can see all the ships."""
        ids = [ship.id for ship in ships]
        hearers = (name for name in self.state.audiences if self.state.sees(name, *ids))
        self.tell_only(event, hearers, workings)

    def tell_only(
        self, event: Event, hearers: Iterable[str], workings: Workings | None = None
    ) -> None:
        workings = workings or {}
        everything = [line for lines in workings.values() for line in lines]
        versions = defaultdict(list)
        for name in hearers:
            versions[tuple(workings.get(name, everything if name == GM else ()))].append(name)
        for why, names in versions.items():
            version = replace(event, why=(*event.why, *why), version_for=tuple(names))
            self.events.append(version.of_turn(self.state.round))

    def confide(self, event: Event, *sides: str) -> None:
        """With no side, to the GM alone."""
        self.events.append(replace(event, secret_to=sides).of_turn(self.state.round))

    def confide_about(self, event: Event, ship: Ship) -> None:
        """To her side, if it may know of her yet."""
        self.confide(event, *(() if self.state.is_withheld(ship) else (ship.side,)))

    def alarm(self, news: str, ships: Iterable[Ship]) -> None:
        for ship in ships:
            if ship.holding and not ship.alarm:
                ship.alarm = news

    def expose(self, *ships: Sighting) -> None:
        """They have fired, been fired on or touched, and so are seen by all."""
        for each in ships:
            self.state.ships[each.id].hidden = False
            if self.state.fog and each.id not in self.state.flashes:
                self.state.flashes.append(each.id)
        self.look_out()

    def look_out(self, quietly: bool = False) -> None:
        """Bring up to date who sees what, and tell each audience what it has gained or lost."""
        state = self.state
        for ship in state.present:
            ship.hidden = ship.hidden and not sight.is_found(ship, state)

        before, state.in_sight = state.in_sight, sight.in_sight(state)
        for name, seen in state.in_sight.items():
            marks = state.last_seen.pop(name, {})
            for ship in state.present:
                was_seen = ship.id in before.get(name, ())
                if ship.id in seen and not was_seen and not quietly:
                    self._sighted(name, ship)
                elif was_seen and ship.id not in seen and not ship.hidden:
                    marks[ship.id] = self._marks[ship.id]
                    lost = Noted(text=f"{ship.name} is lost in the fog.", rule=rulebook.FOG)
                    self.tell_only(lost, [] if quietly else [name])
            if marks := {key: mark for key, mark in marks.items() if key not in seen}:
                state.last_seen[name] = marks
        self._marks = {ship.id: sight.mark_of(ship, state) for ship in state.present}

    def _sighted(self, audience: str, ship: Ship) -> None:
        if audience == ship.side:
            return
        rule = rulebook.FOG if self.state.fog else rulebook.HIDDEN
        self.tell_only(Noted(text=f"{ship.name} is sighted.", rule=rule), [audience])
        if audience in self.state.sides:
            text = f"{ship.name} is sighted by {self.state.sides[audience]}."
            self.tell_only(Noted(text=text, rule=rule), [GM])
            lookouts = (each for each in self.state.present if each.side == audience)
            self.alarm(f"{ship.name} is sighted", lookouts)
