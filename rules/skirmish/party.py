"""The party at work."""

from rules.skirmish import jobs, rulebook, weather
from rules.skirmish.events import Worked
from rules.skirmish.fight import Fight
from rules.skirmish.ship import Hand, Job, Ship

_OUTCOMES = {
    Job.SPEECH: ("fails to stir the crew", "stirs the crew with a speech"),
    Job.LAYING: ("cannot get the guns laid", "lays the guns for the next volley"),
    Job.CARPENTRY: ("cannot get at the leak", "plugs the leak for now"),
    Job.SEA_LORE: ("can make nothing of the sky", "foretells {}"),
}


def keep_at_it(fight: Fight, ship: Ship) -> None:
    """Those who are still free do their jobs. Nobody reads the sky again until told to."""
    for hand_id, hand in ship.hands.items():
        if hand.job is not Job.SEA_LORE or ship.side not in fight.state.forecasts:
            work(fight, ship, hand_id)


def work(fight: Fight, ship: Ship, hand_id: str) -> None:
    hand = ship.hands[hand_id]
    if hand.job is None or hand.worked or jobs.no_call_for(ship, hand.job):
        return

    hand.worked = True
    check = jobs.job_check(ship, hand, hand.job, fight.state.options)
    outcome = check.roll(fight.dice, "job", ship.id, hand_id)
    if outcome.success:
        _reward(fight, ship, hand)

    words = _OUTCOMES[hand.job][outcome.success].format(fight.state.forecasts.get(ship.side))
    worked = Worked(
        text=f"{hand.name} of {ship.name} {words}.",
        rule=rulebook.SEA_LORE if hand.job is Job.SEA_LORE else rulebook.JOBS,
        why=(f"{outcome}.",),
        rolls=(outcome.roll,),
        ship=ship.id,
        success=outcome.success,
    )
    fight.emit_secret(worked, ship.side)


def _reward(fight: Fight, ship: Ship, hand: Hand) -> None:
    state = fight.state
    if hand.job is Job.SPEECH:
        ship.inspired = jobs.SPEECH_ROUNDS
    elif hand.job is Job.LAYING:
        ship.laid = True
    elif hand.job is Job.CARPENTRY:
        ship.plugged = True
    else:
        changes = weather.settled_changes(state)
        state.forecasts[ship.side] = jobs.forecast(state.wind, changes, state.round)
