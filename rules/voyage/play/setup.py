"""Laying out a voyage in the lobby, and beginning it."""

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.dice import Dice
from rules.core.events import Event
from rules.voyage.map_generator import generate, roadstead
from rules.voyage.model.crafts import has_rigging, usual_mode
from rules.voyage.model.enums import Craft
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.notebook import Notebook
from rules.voyage.model.options import Options
from rules.voyage.model.sea import HOME, PlaceKind, Sea
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Direction, Square, minus
from rules.voyage.model.state import Phase, State
from rules.voyage.model.truth import Aim, Hull, SideTruth, Stranger
from rules.voyage.navigation.aim import set_quest
from rules.voyage.play.dawn import begin_day, call_officers
from rules.voyage.scenario import Recipe, Scenario, ShipEntry, delay_forecast
from rules.voyage.visibility.charting import chart_known_places
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.meetings import record_meetings
from rules.voyage.weather.score import weather_of

SEEDS = 2**48


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    """Return the state in the lobby, with the sea and all else that is left to the dice drawn."""
    sea, strangers = _make_sea(scenario, dice)
    return State(
        sides=scenario.sides,
        options=options,
        sea=with_aim_charted(sea, scenario.aim),
        aim=scenario.aim,
        encounters=scenario.encounters,
        notebooks=dict.fromkeys([GM, *scenario.side_ids], Notebook()),
        season=scenario.season,
        score=scenario.score,
        weather=weather_of(scenario.score, scenario.season),
        forecast=delay_forecast(scenario.forecast, scenario.forecast_slips, dice),
        accounts={side: _initial_knowledge(scenario, side) for side in scenario.side_ids},
        hulls={ship.id: Hull(ship.side, ship.square or roadstead(sea)) for ship in scenario.ships},
        bearings={},
        strangers=strangers,
    )


def rewound(then: State, now: State) -> State:
    """Return the earlier state, with what people have written since and every crew asked again.

    Standing orders would otherwise carry the voyage straight back to where it was.
    """
    state = replace(then.copy(), notebooks=now.notebooks, encounters=now.encounters)
    for knowledge in state.accounts.values() if state.phase is Phase.DAWN else ():
        for ship in knowledge.afloat():
            call_officers(knowledge, ship, state.weather)
    return state


def _make_sea(scenario: Scenario, dice: Dice) -> tuple[Sea, dict[str, Stranger]]:
    """Return the scenario's sea, drawn or generated, and its strangers."""
    if not (recipe := scenario.generate):
        strangers = {key: entry.drawn(key, dice) for key, entry in scenario.strangers.items()}
        return Sea.from_rows(scenario.rows, scenario.places), strangers

    seed = dice.roll("sea", sides=SEEDS).face
    sea = generate(seed, recipe.width, recipe.height, recipe.land)
    return sea, _make_traders(recipe, sea, dice)


def _make_traders(recipe: Recipe, sea: Sea, dice: Dice) -> dict[str, Stranger]:
    """Return a recipe's traders. Each plies between the home port and the one she starts in."""
    others = (place for key, place in sea.places.items() if key != HOME)
    ports = [place.square for place in others if place.kind is PlaceKind.PORT]
    traders = {}
    for number, name in enumerate(recipe.traders, 1):
        port = ports[dice.roll("trader", number, sides=len(ports)).face - 1]
        route: list[Square] = [sea.places[HOME].square, port]
        traders[f"trader/{number}"] = Stranger(
            name=name, craft=Craft.COG, square=port, route=route, loops=True, lit=True
        )
    return traders


def with_aim_charted(sea: Sea, aim: Aim | None) -> Sea:
    """Return the sea with the aim's places marked as known, if the aim is a charted one."""
    calls = aim.calls if aim and aim.charted else ()
    known = {call: replace(sea.places[call], known=True) for call in calls}
    return replace(sea, places=sea.places | known)


def _initial_knowledge(scenario: Scenario, side: str) -> SideKnowledge:
    ships = {entry.id: _make_ship(entry) for entry in scenario.ships if entry.side == side}
    return SideKnowledge(step=Phase.LOBBY, awaited=[], ships=ships, chart={}, places={}, sails={})


def _make_ship(entry: ShipEntry) -> Ship:
    return Ship(
        id=entry.id,
        name=entry.name,
        craft=entry.craft,
        heavy=entry.heavy,
        scores=entry.scores,
        square=(0, 0),
        heading=Direction.EAST,
        mode=usual_mode(entry.craft),
        aloft=has_rigging(entry.craft),
    )


def set_options(state: State, options: Options) -> State:
    """Return the state with new options."""
    return replace(state, options=options)


def begin(lobby: State, dice: Dice) -> tuple[State, list[Event]]:
    """Start the first day. Each side's chart has its origin where its senior ship lies."""
    context = CommandContext(lobby, dice)
    state = context.state
    for side, knowledge in state.accounts.items():
        origin = state.hulls[knowledge.senior.id].square
        state.bearings[side] = SideTruth(origin)
        for ship in knowledge.afloat():
            ship.square = minus(state.hulls[ship.id].square, origin)
        chart_known_places(state, side)
        set_quest(state, side)

    begin_day(context)
    record_meetings(context)
    state.matters = []  # Ships that set out together have not met.
    return context.finish()
