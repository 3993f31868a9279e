"""A new day: the weather, the first look round, and who must be asked for orders."""

from rules.voyage import rulebook
from rules.voyage.account import Account
from rules.voyage.day.aim import remember_places
from rules.voyage.day.looking import keep_lookout
from rules.voyage.day.today import Today
from rules.voyage.events import Dawned
from rules.voyage.ship import Ship
from rules.voyage.state import Phase
from rules.voyage.terms import Job, Weather
from rules.voyage.weather import next_score, weather_of

WEATHER_WORDS = {
    Weather.STILL: "The air is still, and the sea like glass.",
    Weather.FAVOURABLE: "The wind is favourable.",
    Weather.STORMY: "A storm is coming on.",
}


def break_day(today: Today) -> None:
    state = today.state
    state.day, state.phase, state.stops, state.moment = state.day + 1, Phase.DAWN, 0, 0
    for side, account in state.accounts.items():
        account.step, account.stops = Phase.DAWN, 0
        today.release(side)

    _roll_weather(today)
    _show_weather(today)
    remember_places(today)
    _look_round(today)
    for account in state.accounts.values():
        for ship in account.afloat():
            if not _has_standing_orders(ship, state.weather):
                call_officers(account, ship, state.weather)


def take_stock(today: Today) -> None:
    """After a change by the GM. Once the day is under way, it is noticed at the next look.

    Only a side that would see the difference looks round, or the look would betray the change.
    """
    if today.state.phase is not Phase.DAWN:
        return

    then, now = today.rehearsal(today.before), today.rehearsal(today.state)
    _look_round(then)
    _look_round(now)
    accounts = now.state.accounts
    _look_round(today, [side for side in accounts if accounts[side] != then.state.accounts[side]])


def change_weather(today: Today) -> None:
    """At dawn, by the GM's word. Orders given for the old weather are asked for again."""
    for account in today.state.accounts.values():
        account.stops += 1
        account.step, account.awaited = f"{Phase.DAWN}-{account.stops}", []
    today.state.stops += 1
    _show_weather(today)
    _look_round(today)


def _roll_weather(today: Today) -> None:
    """The first day has the score that the voyage starts with."""
    state, why, rolls = today.state, "It was set beforehand.", []
    if state.day in state.forecast:
        state.score = state.forecast.pop(state.day)
    elif state.day > 1:
        change = next_score(state.score, today.dice)
        state.score, why, rolls = change.score, change.why, [change.roll]
    today.confide(f"The weather score is {state.score}.", rulebook.WEATHER, why, tuple(rolls))


def _show_weather(today: Today) -> None:
    """Any change breaks in on standing orders."""
    state = today.state
    before, state.weather = state.weather, weather_of(state.score, state.season)
    blows_on = state.day > 1 and before is state.weather is Weather.STORMY
    text = "The storm blows on." if blows_on else WEATHER_WORDS[state.weather]
    today.announce(Dawned(text=text, rule=rulebook.WEATHER, weather=state.weather))
    for ship in state.afloat():
        ship.news = ship.news or state.weather is not before


def _look_round(today: Today, sides: list[str] | None = None) -> None:
    for side in today.state.accounts if sides is None else sides:
        account = today.state.accounts[side]
        keep_lookout(today, side)
        for ship in account.afloat():
            _check_mark(today, account, ship)
            if ship.berth and ship.berth_restriction(ship.berth):
                ship.berth, ship.news = None, True
            if ship.news:
                call_officers(account, ship, today.state.weather)


def _check_mark(today: Today, account: Account, ship: Ship) -> None:
    if ship.course and ship.course[0].by_sight and not account.has_in_sight(ship, ship.course[0]):
        ship.course, ship.news = [], True
        today.note(ship, f"{ship.name} has lost sight of what she steered for.", rulebook.COURSE)


def _has_standing_orders(ship: Ship, weather: Weather) -> bool:
    if weather is Weather.STORMY and (ship.is_bound or not ship.shelter):
        return False
    if ship.party and (ship.party.is_marching or ship.is_bound):
        return ship.party.is_marching
    return bool(ship.course)


def call_officers(account: Account, ship: Ship, weather: Weather) -> None:
    jobs = [Job.CAPTAIN, Job.NAVIGATOR] + [Job.HELMSMAN] * (weather is Weather.STORMY)
    account.awaited = sorted({*account.awaited, *(job.aboard(ship.id) for job in jobs)})
    ship.news = False
