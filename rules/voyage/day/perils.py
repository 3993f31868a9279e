"""Hazards, storms and coasts call for a check, whose grave results wait for the GM."""

from rules.voyage import rulebook
from rules.voyage.day.charting import ink, report
from rules.voyage.day.scanning import spots, viewers_of
from rules.voyage.day.slowing import slow_ship
from rules.voyage.day.today import Today
from rules.voyage.events import Weathered
from rules.voyage.islands import Island
from rules.voyage.seaworthiness import bonus, check, is_in_bay, situation_words
from rules.voyage.ship import Ship
from rules.voyage.sight import Sight, sight
from rules.voyage.squares import minus
from rules.voyage.state import Phase
from rules.voyage.tables import HARMS
from rules.voyage.terms import HAZARDS, Harm, Situation, Terrain, Thing
from rules.voyage.tiles import letter_at
from rules.voyage.truth import Peril

HARM_WORDS = {
    Harm.UNHARMED: "comes through unharmed",
    Harm.BATTERED: "is battered",
    Harm.CRIPPLED: "is crippled",
    Harm.FOUNDERED: "founders",
}
_HAZARD_WORDS = {
    Terrain.REEF: ("a reef", "strikes a reef"),
    Terrain.WHIRLPOOL: ("a whirlpool", "is caught in a whirlpool"),
}


def meet_hazard(today: Today, ship: Ship) -> bool:
    """Whether one stops her. One that is charted just where it lies is passed safely."""
    terrain, account = today.state.sea.at(today.hull(ship).square), today.account(ship)
    if terrain not in HAZARDS or letter_at(account.chart, ship.square) == terrain:
        return False

    lookout, (thing, cause) = viewers_of(today, ship, night=False)[0], _HAZARD_WORDS[terrain]
    ink(account, {ship.square: terrain})
    if spots(today, lookout, thing):
        report(today, lookout, thing, [ship.square])
        return False

    _run_onto(today, ship, cause)
    return True


def meet_island_by_night(today: Today, ship: Ship) -> bool:
    """Return whether she is stopped by a small island that she has just come on in the dark.

    She is safe if its square shows a light, or if she or a friend who comes there with her has
    steered for it or spots it.
    """
    state, survey, square = today.state, today.survey, today.hull(ship).square
    island = survey.islands.get(square)
    if island is None or island.size is not Thing.SMALL_ISLAND:
        return False

    lit = square in survey.marks and state.sea.places[survey.marks[square]].lit
    if sight(ship.height, island.size, 0, ship.in_the_dark, lit) is Sight.SEEN:
        return False
    company = [
        friend
        for friend in today.account(ship).afloat()
        if friend.id in today.came_from and today.hull(friend).square == square
    ]
    if any(_makes_out(today, friend, island) for friend in company):
        return False

    ink(today.account(ship), {ship.square: state.sea.at(square)})
    _run_onto(today, ship, "runs onto an island in the dark")
    return True


def _makes_out(today: Today, ship: Ship, island: Island) -> bool:
    """Return whether she has steered for an island, or else her lookout spots it in the dark."""
    mark = today.account(ship).mark_of(ship.course[0]) if ship.course else None
    if mark and today.survey.islands.get(minus(mark, today.state.offset(ship))) == island:
        return True
    lookout = viewers_of(today, ship, night=False)[0]
    return not lookout.dark or spots(today, lookout, "an island in the dark")


def _run_onto(today: Today, ship: Ship, cause: str) -> None:
    """Make the check for a hazard that was not spotted, and warn the friends in her square."""
    imperil(today, ship, cause)
    today.alarm_company(ship, f"{ship.name} {cause}!")


def weather_the_storm(today: Today) -> None:
    """Make each ship's check. A bay protects her berth even if it is too dark to see it."""
    state = today.state
    for ship in state.afloat():
        if ship.storm:
            hull = today.hull(ship)
            situation = (ship.storm is Situation.BAY and ship.shelter) or ship.storm
            in_bay = is_in_bay(hull.square, state.sea.at, hull.came_from)
            cause = f"meets the storm {situation_words(situation, in_bay)}"
            imperil(today, ship, cause, situation, in_bay)
    state.phase = Phase.STRAYING


def imperil(
    today: Today,
    ship: Ship,
    cause: str,
    situation: Situation | None = None,
    in_bay: bool = False,
    ask: bool = False,
) -> None:
    """Her side is shown the dice, so their labels must not say how she came to be there."""
    state, hull = today.state, today.hull(ship)
    hull.checks += 1
    working = bonus(ship.scores.helmsman, ship.seaworthiness, situation, ship.attempt or 0, in_bay)
    peril = Peril(ship.id, cause, check(working, today.dice, ship.id, hull.checks))
    today.log_run(ship)
    if state.options.gm_confirms and (ask or peril.check.harm is not Harm.UNHARMED):
        state.matters.append(peril)
    else:
        suffer(today, peril, peril.check.harm)


def suffer(today: Today, peril: Peril, harm: Harm) -> None:
    """A result that the GM has changed is told without the dice."""
    ship, as_rolled = today.state.ship(peril.ship), harm is peril.check.harm
    weathered = Weathered(
        text=f"{ship.name} {peril.cause}, and {HARM_WORDS[harm]}.",
        rule=rulebook.SEAWORTHINESS,
        why=peril.check.why if as_rolled else ("The GM so rules.",),
        rolls=peril.check.rolls if as_rolled else (),
        ship=ship.id,
        harm=harm,
    )
    today.log(ship, weathered)

    take_harm(ship, harm)
    ship.news = ship.news or not (harm is Harm.UNHARMED and ship.shelter)
    if harm is Harm.FOUNDERED:
        founder(today, ship)


def take_harm(ship: Ship, harm: Harm) -> None:
    ship.damage -= HARMS[harm].seaworthiness if harm in HARMS else 0
    if harm is Harm.CRIPPLED and not ship.crippled:
        ship.crippled = True
        slow_ship(ship)


def founder(today: Today, ship: Ship) -> None:
    state, account = today.state, today.account(ship)
    ship.lost, ship.course, ship.party, ship.run, ship.hail = True, [], None, None, None
    state.matters = [each for each in state.matters if each.ship != ship.id]
    account.awaited = [post for post in account.awaited if post not in ship.posts]
    if not account.awaited and today.hull(ship).side not in state.held:
        for other in account.afloat():
            other.hail = None
