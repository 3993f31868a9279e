"""What the rest of the party can do in a round."""

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.skirmish import rulebook
from rules.skirmish.checks import Check
from rules.skirmish.options import Options
from rules.skirmish.ship import Hand, Job, Ship
from rules.skirmish.tables import Arc, Leak
from rules.skirmish.wind import ROUNDS_BETWEEN_ROLLS, Change, Wind, winds_to_come

SPEECH_DIFFICULTY, SPEECH_ROUNDS = 25, 5
LAYING_DIFFICULTY = 15
CARPENTRY_DIFFICULTY = {Leak.MINOR: 10, Leak.MAJOR: 15}
TITLES = {
    Job.SPEECH: "Speech",
    Job.LAYING: "Laying the guns",
    Job.CARPENTRY: "Carpentry",
    Job.SEA_LORE: "Sea Lore",
}


class Forecast(Struct, frozen=True, omit_defaults=True):
    """The next change, or with no `wind` that there is none until after this `round`."""

    round: int
    wind: Wind | None = None

    def __str__(self) -> str:
        if self.wind:
            return f"{self.wind} in round {self.round}"
        return f"no change up to round {self.round}"


def forecast(wind: Wind, changes: dict[int, Change], now: int) -> Forecast:
    coming = winds_to_come(wind, changes).items()
    steady = Forecast(now + ROUNDS_BETWEEN_ROLLS - 1)
    return next((Forecast(when, new) for when, new in coming if new != wind), steady)


def job_check(ship: Ship, hand: Hand, job: Job, options: Options) -> Check:
    difficulty = {
        Job.SPEECH: SPEECH_DIFFICULTY,
        Job.LAYING: LAYING_DIFFICULTY,
        Job.CARPENTRY: CARPENTRY_DIFFICULTY[ship.damage.leak or Leak.MINOR],
        Job.SEA_LORE: options.sea_lore,
    }
    return Check(Working.of(Term("skill", hand.skills.get(job, 0))), difficulty[job])


def no_call_for(ship: Ship, job: Job) -> Restriction | None:
    """Why it would do no good just now."""
    reason = ""
    if job is Job.SPEECH and ship.inspired:
        reason = "The last speech still holds."
    elif job is Job.LAYING and (ship.laid or not any(map(ship.guns, Arc))):
        reason = "The guns are laid." if ship.laid else "She has no guns."
    elif job is Job.CARPENTRY and (ship.plugged or not ship.damage.leak):
        reason = "The leak is plugged for this round." if ship.plugged else "She has no leak."
    return Restriction(reason, rulebook.JOBS) if reason else None
