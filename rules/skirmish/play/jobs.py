"""The jobs that a ship's party can do in a round: their checks, and what success brings."""

from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.skirmish import weather
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check
from rules.skirmish.model.enums import Arc, Job, Leak
from rules.skirmish.model.events import Worked
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Hand, Ship
from rules.skirmish.model.wind import ROUNDS_BETWEEN_ROLLS, Change, Forecast, Wind, winds_to_come
from rules.skirmish.visibility.context import CommandContext

SPEECH_DIFFICULTY, SPEECH_ROUNDS = 25, 5
LAYING_DIFFICULTY = 15
CARPENTRY_DIFFICULTY = {Leak.MINOR: 10, Leak.MAJOR: 15}
TITLES = {
    Job.SPEECH: "Speech",
    Job.LAYING: "Laying the guns",
    Job.CARPENTRY: "Carpentry",
    Job.SEA_LORE: "Sea Lore",
}

_OUTCOMES = {
    Job.SPEECH: ("fails to stir the crew", "stirs the crew with a speech"),
    Job.LAYING: ("cannot get the guns laid", "lays the guns for the next volley"),
    Job.CARPENTRY: ("cannot get at the leak", "plugs the leak for now"),
    Job.SEA_LORE: ("can make nothing of the sky", "foretells {}"),
}


def forecast(wind: Wind, changes: dict[int, Change], now: int) -> Forecast:
    """Return what Sea Lore foretells: the next real change, or that the wind will hold."""
    coming = winds_to_come(wind, changes).items()
    steady = Forecast(now + ROUNDS_BETWEEN_ROLLS - 1)
    return next((Forecast(when, new) for when, new in coming if new != wind), steady)


def job_check(ship: Ship, hand: Hand, job: Job, options: Options) -> Check:
    """Return the check that one of the party must pass to do a job."""
    difficulty = {
        Job.SPEECH: SPEECH_DIFFICULTY,
        Job.LAYING: LAYING_DIFFICULTY,
        Job.CARPENTRY: CARPENTRY_DIFFICULTY[ship.damage.leak or Leak.MINOR],
        Job.SEA_LORE: options.sea_lore,
    }
    return Check(Working.of(Term("skill", hand.skills.get(job, 0))), difficulty[job])


def job_restriction(ship: Ship, job: Job) -> Restriction | None:
    """Return why a job would do no good just now, or None if it would."""
    reason = ""
    if job is Job.SPEECH and ship.inspired:
        reason = "The last speech still holds."
    elif job is Job.LAYING and (ship.laid or not any(map(ship.guns, Arc))):
        reason = "The guns are laid." if ship.laid else "She has no guns."
    elif job is Job.CARPENTRY and (ship.plugged or not ship.damage.leak):
        reason = "The leak is plugged for this round." if ship.plugged else "She has no leak."
    return Restriction(reason, citations.JOBS) if reason else None


def do_standing_jobs(context: CommandContext, ship: Ship) -> None:
    """Have each of the party who is still free do their job.

    While their side has a forecast, nobody reads the sky again until ordered to.
    """
    for hand_id, hand in ship.hands.items():
        if hand.job is not Job.SEA_LORE or ship.side not in context.state.forecasts:
            do_job(context, ship, hand_id)


def do_job(context: CommandContext, ship: Ship, hand_id: str) -> None:
    """Roll for a hand's job. Skip a hand who has no job or has worked, and a job that is no use."""
    hand = ship.hands[hand_id]
    if hand.job is None or hand.worked or job_restriction(ship, hand.job):
        return

    hand.worked = True
    check = job_check(ship, hand, hand.job, context.state.options)
    outcome = check.roll(context.dice, "job", ship.id, hand_id)
    if outcome.success:
        _apply_success(context, ship, hand)

    words = _OUTCOMES[hand.job][outcome.success].format(context.state.forecasts.get(ship.side))
    worked = Worked(
        text=f"{hand.name} of {ship.name} {words}.",
        rule=citations.SEA_LORE if hand.job is Job.SEA_LORE else citations.JOBS,
        why=(f"{outcome}.",),
        rolls=(outcome.roll,),
        ship=ship.id,
        success=outcome.success,
    )
    context.emit_secret(worked, ship.side)


def _apply_success(context: CommandContext, ship: Ship, hand: Hand) -> None:
    state = context.state
    if hand.job is Job.SPEECH:
        ship.inspired = SPEECH_ROUNDS
    elif hand.job is Job.LAYING:
        ship.laid = True
    elif hand.job is Job.CARPENTRY:
        ship.plugged = True
    else:
        changes = weather.known_changes(state)
        state.forecasts[ship.side] = forecast(state.wind, changes, state.round)
