"""What each officer and the GM is asked, and the answer that stands if none is given."""

from rules.core.audience import GM, GM_POST, Actor
from rules.core.contract import Prompt
from rules.core.prose import counted, listed
from rules.voyage.model.enums import Berth, Job, Weather
from rules.voyage.model.orders import ShipOrders
from rules.voyage.model.ship import BEST_BERTHS, Hail, Ship
from rules.voyage.model.truth import Meeting, Peril
from rules.voyage.play.commands import Proceed, Steer
from rules.voyage.play.gm_decisions import Confirm
from rules.voyage.play.view import View, truth_of
from rules.voyage.weather.damage import HARM_WORDS


def prompt(view: View, actor: Actor) -> Prompt | None:
    """Return what an actor is asked, with the default answer, or None if it is not awaited."""
    asked = actor.posts.intersection(view.awaited)
    if not asked:
        return None
    if actor.side == GM:
        return _gm_prompt(view) if GM_POST in asked else Prompt("The day goes on.", Proceed())

    ships = view.accounts[actor.side].ships_of(asked)
    jobs = {ship.id: [job for job in Job if job.aboard(ship.id) in asked] for ship in ships}
    orders = {
        ship.id: ShipOrders(berth=berth)
        for ship in ships
        if Job.CAPTAIN in jobs[ship.id] and (berth := _storm_berth(view, ship))
    }
    return Prompt(_prompt_text(view, ships, jobs[ships[0].id]), Steer(orders=orders))


def _storm_berth(view: View, ship: Ship) -> Berth | None:
    """Return the best berth that a ship can take where she lies, if she has a storm to meet."""
    if view.weather is not Weather.STORMY or ship.hail is Hail.SIGHTING:
        return None
    return BEST_BERTHS.get(ship.lies_in)


def _prompt_text(view: View, ships: list[Ship], jobs: list[Job]) -> str:
    ship, names = ships[0], listed(ship.name for ship in ships)
    if caught := [each for each in ships if each.hail is Hail.STORM]:
        has_room = any(each.run and each.run.storm_room for each in caught)
        question = "How many more squares will you attempt?" if has_room else "Seal to meet it."
        return f"The storm has hit {names}. {question}"
    if ship.hail and ship.run:
        left = f", with {counted(ship.run.left, 'square')} left" if len(ships) == 1 else ""
        question = "Carry on, or redirect" if ship.course else "Stop here, or redirect"
        return f"{ship.run.remark} {question} {names}{left}?"
    if Job.HELMSMAN in jobs:
        return f"It is a day of storm. Will {names} sail on, or ride it out?"
    if view.weather is Weather.STORMY and Job.NAVIGATOR in jobs:
        return f"It is a day of storm. Set a course for {names}, should the helmsman sail on."
    if Job.NAVIGATOR not in jobs:
        return f"Give your orders for {names}, captain."
    if view.weather is Weather.STILL:
        return f"There is no wind. A course for {names} will wait for it, unless you row."
    if all(each.course for each in ships):
        return f"Carry on, or set a new course for {names}."
    return f"Set a course for {names}."


def _gm_prompt(view: View) -> Prompt:
    truth = truth_of(view)
    decision = truth.matter
    assert decision is not None
    name = view.accounts[truth.hulls[decision.ship].side].ships[decision.ship].name
    if isinstance(decision, Peril):
        harm = decision.check.harm
        total = str(decision.check.total).replace("-", "\N{MINUS SIGN}")
        dice = f"{total} against {decision.check.difficulty}"
        text = f"{name} {decision.cause}. With {dice}, she {HARM_WORDS[harm]}."
        return Prompt(text, Confirm(result=harm.value))
    if isinstance(decision, Meeting):
        text = f"{name} meets {decision.names}. Open a battle, or let them sail on."
        return Prompt(text, Confirm(result="pass"))
    if decision.told:
        text = f"{name}'s crew have been told, and the day waits for you."
        return Prompt(f"{text} You wrote: {decision.text}", Confirm(result="pass"))
    return Prompt(f"An encounter for {name}: {decision.text}", Confirm(result="tell"))
