"""The working copy of a voyage that one command changes, and the events that it emits."""

from itertools import groupby

from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from rules.core.dice import Dice, Roll, TurnDice
from rules.core.events import Event
from rules.core.prose import counted, listed
from rules.core.refusals import Rule
from rules.voyage.model import citations
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.enums import Mode
from rules.voyage.model.events import GmNote, LogEntry, Sailed, SideEvent
from rules.voyage.model.islands import LandIndex, index_land
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.sea import Sea
from rules.voyage.model.ship import Hail, Ship
from rules.voyage.model.squares import Direction, Square, bearing, format_reckoning, step
from rules.voyage.model.state import State
from rules.voyage.model.truth import Hull


class CommandContext:
    """A copy of the state while one command changes it, with its dice and its events."""

    def __init__(self, before: State, dice: Dice) -> None:
        self.before = before
        self.state = before.copy()
        self.came_from: dict[str, Square] = {}
        """The true squares that ships left in the present step."""
        self._dice = dice
        self._indexed_sea: Sea | None = None
        self._events: list[Event] = []

    @property
    def dice(self) -> Dice:
        """Return the dice of the present day."""
        return TurnDice(self._dice, self.state.day)

    @property
    def land(self) -> LandIndex:
        """Return the index of the sea's land as it now stands."""
        if self._indexed_sea is not self.state.sea:
            self._indexed_sea, self._land = self.state.sea, index_land(self.state.sea)
        return self._land

    def trial(self, state: State) -> "CommandContext":
        """Return a separate context with the same dice, to find out what would happen."""
        return CommandContext(state, self._dice)

    def hull(self, ship: Ship) -> Hull:
        """Return where a ship truly is."""
        return self.state.hulls[ship.id]

    def knowledge(self, ship: Ship) -> SideKnowledge:
        """Return what a ship's side knows."""
        return self.state.accounts[self.hull(ship).side]

    def can_move(self, ship: Ship, direction: Direction) -> bool:
        """Return whether the true coast lets her move one square."""
        hull = self.hull(ship)
        target = step(hull.square, direction)
        return can_pass(hull.square, target, self.land.is_land, hull.came_from)

    def learn_neck_side(self, ship: Ship, dark: bool) -> None:
        """Show her crew which side of a neck of land she lies on, if there is light to see by."""
        if not dark:
            ship.seaward = self.state.seaward(ship.id)

    def emit(self, event: Event) -> None:
        """Add an event, dated today, without waiting for any side that is held."""
        self._events.append(event.of_turn(self.state.day))

    def emit_secret(
        self, text: str, rule: Rule, why: str = "", rolls: tuple[Roll, ...] = ()
    ) -> None:
        """Add a note for the GM alone."""
        reasons = (why,) if why else ()
        self.emit(GmNote(text=text, rule=rule, why=reasons, rolls=rolls, secret_to=()))

    def emit_to_side(self, side: str, entry: SideEvent) -> None:
        """Add an event for the GM and one side. See `emit_to_sides`."""
        self.emit_to_sides([side], entry)

    def emit_to_sides(self, sides: list[str], entry: SideEvent) -> None:
        """Add an event for the GM at once, and for each side as soon as it is not held.

        If there is no rival, spectators get it along with the side.
        """
        self.emit(replace(entry, version_for=(GM,)))
        for side in sides:
            audiences = (side,) if len(self.state.sides) > 1 else (side, SPECTATORS)
            told = replace(entry, version_for=audiences).of_turn(self.state.day)
            self.state.untold.setdefault(side, []).append(told)
            if side not in self.state.held:
                self.flush(side)

    def flush(self, side: str) -> None:
        """Bring a side up to date: drop its held copy, and emit the events that waited."""
        for ship in self.state.accounts[side].afloat():
            self.log_run(ship)
        self.state.held.pop(side, None)
        self._events += self.state.untold.pop(side, [])

    def log(self, ship: Ship, entry: SideEvent) -> None:
        """Emit an event to a ship's side, after any of her steps that are not yet logged."""
        self.log_run(ship)
        self.emit_to_side(self.hull(ship).side, entry)

    def note(self, ship: Ship, text: str, rule: Rule) -> None:
        """Add a line of plain text to a ship's log."""
        self.log(ship, LogEntry(text=text, rule=rule))

    def alarm(self, ship: Ship, remark: str) -> None:
        """Pause a ship's move if she has some left, or else ask her officers at dawn."""
        if ship.run and ship.run.left:
            ship.hail, ship.run.remark = Hail.SIGHTING, remark
        else:
            ship.news = True

    def alarm_company(self, ship: Ship, remark: str) -> None:
        """Alarm a ship and the friends in her square, who learn what she sees at once."""
        for each in self.knowledge(ship).afloat():
            if self.hull(each).square == self.hull(ship).square:
                self.alarm(each, remark)

    def record_step(self, ship: Ship, origin: Square) -> None:
        """Record the step that a ship has just made.

        Steps are gathered into one entry, which is written when anything else happens.
        """
        path = self.state.unlogged.setdefault(ship.id, [])
        path += [ship.square] if path else [origin, ship.square]

    def log_run(self, ship: Ship) -> None:
        """Emit one entry for all of a ship's steps that are not yet logged."""
        if path := self.state.unlogged.pop(ship.id, None):
            why = (ship.run.why,) if ship.run else ()
            rule = citations.ROWING if ship.mode is Mode.ROW else citations.SAILING
            rolls = self.state.move_rolls.pop(ship.id, ())
            text = _describe_run(ship, path)
            sailed = Sailed(text=text, rule=rule, why=why, rolls=rolls, ship=ship.id, path=path)
            self.emit_to_side(self.hull(ship).side, sailed)

    def finish(self) -> tuple[State, list[Event]]:
        """Return the new state and the events."""
        return self.state, self._events


def _describe_run(ship: Ship, path: list[Square]) -> str:
    """Return a move in words, such as `Auk sails 1 square west and 5 north, to 1W 5N.`."""
    verb = "rows" if ship.mode is Mode.ROW else "sails"
    (way, squares), *rest = (
        (way, len(list(steps))) for way, steps in groupby(map(bearing, path, path[1:]))
    )
    legs = [f"{counted(squares, 'square')} {way}", *(f"{squares} {way}" for way, squares in rest)]
    return f"{ship.name} {verb} {listed(legs)}, to {format_reckoning(path[-1])}."
