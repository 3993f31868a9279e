"""What each officer and the GM is asked, and the answer that stands if none is given."""

from rules.core.audience import GM, GM_POST, Actor
from rules.core.contract import Prompt
from rules.core.prose import counted, listed
from rules.voyage.commands.base import truth_of
from rules.voyage.commands.helm import ShipOrders
from rules.voyage.commands.orders import Proceed, Steer
from rules.voyage.commands.rulings import Confirm
from rules.voyage.day.perils import HARM_WORDS
from rules.voyage.ship import Hail, Ship
from rules.voyage.terms import Berth, Job, Weather
from rules.voyage.truth import Meeting, Peril
from rules.voyage.view import View

_BEST_BERTHS = (Berth.BEACHED, Berth.DOCKED, Berth.ANCHORED)


def prompt(view: View, actor: Actor) -> Prompt | None:
    asked = actor.posts.intersection(view.awaited)
    if not asked:
        return None
    if actor.side == GM:
        return _for_the_gm(view) if GM_POST in asked else Prompt("The day goes on.", Proceed())

    ships = [ship for ship in view.accounts[actor.side].afloat() if asked.intersection(ship.posts)]
    jobs = {ship.id: [job for job in Job if job.aboard(ship.id) in asked] for ship in ships}
    orders = {
        ship.id: ShipOrders(berth=berth)
        for ship in ships
        if Job.CAPTAIN in jobs[ship.id] and (berth := _refuge(view, ship))
    }
    return Prompt(_text(view, ships, jobs[ships[0].id]), Steer(orders=orders))


def _refuge(view: View, ship: Ship) -> Berth | None:
    """In a storm, the best berth to be had where she lies."""
    if view.weather is not Weather.STORMY or ship.hail is Hail.SIGHTING:
        return None
    return next((berth for berth in _BEST_BERTHS if not ship.berth_restriction(berth)), None)


def _text(view: View, ships: list[Ship], jobs: list[Job]) -> str:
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


def _for_the_gm(view: View) -> Prompt:
    truth = truth_of(view)
    matter = truth.matter
    assert matter is not None
    name = view.accounts[truth.hulls[matter.ship].side].ships[matter.ship].name
    if isinstance(matter, Peril):
        harm = matter.check.harm
        dice = f"{matter.check.total} against {matter.check.difficulty}".replace(
            "-", "\N{MINUS SIGN}"
        )
        text = f"{name} {matter.cause}. With {dice}, she {HARM_WORDS[harm]}."
        return Prompt(text, Confirm(result=harm.value))
    if isinstance(matter, Meeting):
        text = f"{name} meets {matter.names}. Open a battle, or let them sail on."
        return Prompt(text, Confirm(result="pass"))
    if matter.told:
        text = f"{name}'s crew have been told, and the day waits for you. You wrote: {matter.text}"
        return Prompt(text, Confirm(result="pass"))
    return Prompt(f"An encounter for {name}: {matter.text}", Confirm(result="tell"))
