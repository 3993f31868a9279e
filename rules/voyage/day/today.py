"""A voyage while one command is changing it."""

from itertools import groupby

from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from rules.core.dice import Dice, Roll, TurnDice
from rules.core.events import Event
from rules.core.prose import counted, listed
from rules.core.refusals import Rule
from rules.voyage import rulebook
from rules.voyage.account import Account
from rules.voyage.coasts import can_pass
from rules.voyage.events import Entered, Entry, Hidden, Sailed
from rules.voyage.islands import Survey, survey
from rules.voyage.sea import Sea
from rules.voyage.ship import Hail, Ship
from rules.voyage.squares import Direction, Square, bearing, reckoned, step
from rules.voyage.state import State
from rules.voyage.terms import Mode
from rules.voyage.truth import Hull


class Today:
    def __init__(self, before: State, dice: Dice) -> None:
        self.before = before
        self.state = before.copy()
        self.came_from: dict[str, Square] = {}
        """The true squares that ships left in the present step."""
        self._dice = dice
        self._surveyed: Sea | None = None
        self._events: list[Event] = []

    @property
    def dice(self) -> Dice:
        return TurnDice(self._dice, self.state.day)

    @property
    def survey(self) -> Survey:
        if self._surveyed is not self.state.sea:
            self._surveyed, self._survey = self.state.sea, survey(self.state.sea)
        return self._survey

    def rehearsal(self, state: State) -> "Today":
        """For finding out what would happen."""
        return Today(state, self._dice)

    def hull(self, ship: Ship) -> Hull:
        return self.state.hulls[ship.id]

    def account(self, ship: Ship) -> Account:
        return self.state.accounts[self.hull(ship).side]

    def can_move(self, ship: Ship, direction: Direction) -> bool:
        """Return whether the true coast lets her move one square."""
        hull = self.hull(ship)
        target = step(hull.square, direction)
        return can_pass(hull.square, target, self.survey.is_land, hull.came_from)

    def learn_side(self, ship: Ship, dark: bool) -> None:
        """Show her crew which side of a neck of land she lies on, if there is light to see by."""
        if not dark:
            ship.seaward = self.state.seaward(ship.id)

    def announce(self, event: Event) -> None:
        self._events.append(event.of_turn(self.state.day))

    def confide(self, text: str, rule: Rule, why: str = "", rolls: tuple[Roll, ...] = ()) -> None:
        """To the GM alone."""
        reasons = (why,) if why else ()
        self.announce(Hidden(text=text, rule=rule, why=reasons, rolls=rolls, secret_to=()))

    def tell(self, side: str, entry: Entry) -> None:
        self.tell_each([side], entry)

    def tell_each(self, sides: list[str], entry: Entry) -> None:
        """The GM hears it at once. With no rival, spectators know what the side knows."""
        self.announce(replace(entry, version_for=(GM,)))
        for side in sides:
            hearers = (side,) if len(self.state.sides) > 1 else (side, SPECTATORS)
            told = replace(entry, version_for=hearers).of_turn(self.state.day)
            self.state.untold.setdefault(side, []).append(told)
            if side not in self.state.held:
                self.release(side)

    def release(self, side: str) -> None:
        """Bring a side up to date."""
        for ship in self.state.accounts[side].afloat():
            self.log_run(ship)
        self.state.held.pop(side, None)
        self._events += self.state.untold.pop(side, [])

    def log(self, ship: Ship, entry: Entry) -> None:
        self.log_run(ship)
        self.tell(self.hull(ship).side, entry)

    def note(self, ship: Ship, text: str, rule: Rule) -> None:
        self.log(ship, Entered(text=text, rule=rule))

    def alarm(self, ship: Ship, remark: str) -> None:
        """Pause her move if she has some left, or else ask her officers at dawn."""
        if ship.run and ship.run.left:
            ship.hail, ship.run.remark = Hail.SIGHTING, remark
        else:
            ship.news = True

    def alarm_company(self, ship: Ship, remark: str) -> None:
        """What one ship makes out, the friends in her square know as soon."""
        for each in self.account(ship).afloat():
            if self.hull(each).square == self.hull(ship).square:
                self.alarm(each, remark)

    def stepped(self, ship: Ship, origin: Square) -> None:
        """Steps are gathered into one entry, which is written when anything else happens."""
        path = self.state.unlogged.setdefault(ship.id, [])
        path += [ship.square] if path else [origin, ship.square]

    def log_run(self, ship: Ship) -> None:
        if path := self.state.unlogged.pop(ship.id, None):
            why = (ship.run.why,) if ship.run else ()
            rule = rulebook.ROWING if ship.mode is Mode.ROW else rulebook.SAILING
            rolls = self.state.move_rolls.pop(ship.id, ())
            text = _run_in_words(ship, path)
            sailed = Sailed(text=text, rule=rule, why=why, rolls=rolls, ship=ship.id, path=path)
            self.tell(self.hull(ship).side, sailed)

    def finish(self) -> tuple[State, list[Event]]:
        return self.state, self._events


def _run_in_words(ship: Ship, path: list[Square]) -> str:
    """`Auk sails 1 square west and 5 north, to 1W 5N.`"""
    verb = "rows" if ship.mode is Mode.ROW else "sails"
    (way, squares), *rest = (
        (way, len(list(steps))) for way, steps in groupby(map(bearing, path, path[1:]))
    )
    legs = [f"{counted(squares, 'square')} {way}", *(f"{squares} {way}" for way, squares in rest)]
    return f"{ship.name} {verb} {listed(legs)}, to {reckoned(path[-1])}."
