"""How far a craft goes in a day."""

from collections.abc import Iterator

from rules.core.dice import Dice
from rules.core.prose import counted
from rules.core.referee import Answer, Question
from rules.core.refusals import enforce
from rules.voyage.model.crafts import Rig, mode_restriction, must_ride_out
from rules.voyage.model.enums import Craft, Mode, Weather
from rules.voyage.model.squares import Direction
from rules.voyage.model.tables import CRAFTS
from rules.voyage.movement.speed import roll_allowance, roll_drift


class MoveAnswer(Answer, kw_only=True, omit_defaults=True):
    """How far a craft goes or drifts."""

    squares: int | float
    drift: int
    before_storm: int | None = None
    direction: Direction | None = None
    """The direction of her drift, if there is any."""


class AskMove(Question, kw_only=True, tag="voyage.move"):
    """Asks how far a craft goes in a day."""

    craft: Craft
    mode: Mode
    weather: Weather
    heavy: bool = False
    crippled: bool = False
    ride_out: bool = False

    def answer(self, dice: Dice) -> MoveAnswer:
        enforce(mode_restriction(self.craft, self.mode))
        if self.weather is Weather.STORMY and (self.ride_out or must_ride_out(self.mode)):
            return self._drift_answer(dice)

        rig = Rig(self.craft, self.mode, self.heavy, self.crippled)
        pace = roll_allowance(rig, self.weather, dice)
        why = (*self._unused_inputs(), pace.why)
        return MoveAnswer(squares=pace.squares, drift=0, before_storm=pace.before_storm, why=why)

    def _drift_answer(self, dice: Dice) -> MoveAnswer:
        rolled = roll_drift(dice)
        far, way = (roll.face for roll in rolled.rolls)
        who = "A rowed boat must ride" if must_ride_out(self.mode) else "She rides"
        why = [
            f"{who} out the storm, and makes no way of her own.",
            f"She drifts d3 ({far}) - 1 = {counted(rolled.squares, 'square')}.",
        ]
        if not rolled.squares:
            return MoveAnswer(squares=0, drift=0, why=tuple(why))

        why.append(f"The d8 shows {way}, which is {rolled.direction}.")
        return MoveAnswer(
            squares=0, drift=rolled.squares, direction=rolled.direction, why=tuple(why)
        )

    def _unused_inputs(self) -> Iterator[str]:
        """Yield a sentence for each input that was given and has no bearing."""
        stats = CRAFTS[self.craft]
        if self.ride_out:
            yield "There is no storm to ride out."
        if self.heavy and stats.heavy_die == stats.die:
            yield f"Cargo does not slow a {self.craft}."
        if self.crippled and self.mode is Mode.ROW:
            yield "A crippled boat rows as fast as a sound one."
