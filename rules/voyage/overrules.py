"""The pieces of a voyage that the GM can overrule. Most come down to the GM's own commands."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from rules.core.audience import THE_GM
from rules.core.contract import Condition, Result
from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.gm.controls import ON_THE_CHART, Form, GmControl, invalid_field
from rules.core.prose import listed
from rules.core.refusals import Illegal
from rules.core.scenario import Name
from rules.voyage import rulebook
from rules.voyage.commands import apply
from rules.voyage.commands.base import Order
from rules.voyage.commands.fitting_out import FitOut
from rules.voyage.commands.rulings import SetWeather
from rules.voyage.commands.shipping import PlaceShip, RemoveStranger, SetStranger
from rules.voyage.day.aim import end_voyage
from rules.voyage.day.dawn import call_officers, take_stock
from rules.voyage.day.perils import founder
from rules.voyage.day.slowing import slow_ship
from rules.voyage.day.today import Today
from rules.voyage.ship import Ship
from rules.voyage.squares import Square
from rules.voyage.state import Phase, State
from rules.voyage.terms import Craft, Season
from rules.voyage.truth import Arrival, Stranger
from rules.voyage.view import View
from rules.voyage.weather import Score

Outcome = tuple[State, list[Event]]
Place = Annotated[Square, Meta(title="Square"), ON_THE_CHART]

_WRECKED = 10
"""For a report, the damage that counts as a total loss."""


class ShipForm(Form):
    name: Annotated[Name, Meta(title="Name", description="It cannot be changed.")]
    square: Annotated[Place, Meta(description="Where she truly is. Her crew are not told.")]
    craft: Annotated[Craft, Meta(title="Craft")]
    heavy: Annotated[bool, Meta(title="Heavy cargo")]
    damage: Annotated[int, Meta(ge=0, le=100, title="Seaworthiness lost")]
    crippled: Annotated[bool, Meta(title="Crippled")]


class StrangerForm(Form):
    name: Annotated[Name, Meta(title="Name")]
    square: Place
    craft: Annotated[Craft, Meta(title="Craft")]
    lit: Annotated[bool, Meta(title="Shows lights")]
    hidden: Annotated[bool, Meta(title="Hidden", description="She cannot be sighted.")]
    crippled: Annotated[bool, Meta(title="Crippled")]
    arrives: Annotated[Arrival, Meta(title="Arrives on day", description="0 is at once.")]


class WeatherForm(Form):
    season: Annotated[Season, Meta(title="Season")]
    score: Annotated[
        Score, Meta(title="Score", description="Once ships are under way, tomorrow's.")
    ]


def _by_command(state: State, field: str, command: Order, dice: Dice) -> Outcome:
    try:
        return apply(state, THE_GM, command, dice)
    except Illegal as illegal:
        raise invalid_field(field, illegal.reason.rstrip(".")) from illegal


def _ruling(state: State, text: str) -> Ruled:
    """For the GM alone."""
    return Ruled(text=text, rule=rulebook.GM, secret_to=()).of_turn(state.day)


def _ships(state: State) -> dict[str, ShipForm]:
    return {
        ship.id: ShipForm(
            name=ship.name,
            square=state.hulls[ship.id].square,
            craft=ship.craft,
            heavy=ship.heavy,
            damage=ship.damage,
            crippled=ship.crippled,
        )
        for ship in state.afloat()
    }


def _change_ship(state: State, key: str, form: ShipForm, dice: Dice) -> Outcome:
    old = _ships(state)[key]
    events: list[Event] = []
    if form.name != old.name:
        raise invalid_field("name", "A crew's ship keeps her name")

    if (form.damage, form.crippled) != (old.damage, old.crippled):
        state, events = _damage(state, key, form, dice)
    if (form.craft, form.heavy) != (old.craft, old.heavy):
        craft = form.craft if form.craft is not old.craft else None
        state, more = _by_command(
            state, "craft", FitOut(ship=key, craft=craft, heavy=form.heavy), dice
        )
        events += more
    if form.square != old.square:
        state, more = _by_command(state, "square", PlaceShip(ship=key, square=form.square), dice)
        events += more
    return state, events


def _damage(state: State, key: str, form: ShipForm, dice: Dice) -> Outcome:
    today, side = Today(state, dice), state.hulls[key].side
    if form.crippled and not state.ship(key).crippled:
        slow_ship(today.state.ship(key))
    for account in today.state.every_account(side):
        account.ships[key].damage, account.ships[key].crippled = form.damage, form.crippled

    harms = ["is crippled"] * form.crippled
    harms += [f"has lost {form.damage} of her seaworthiness"] * bool(form.damage)
    text = f"The GM rules that {form.name} {listed(harms or ['is sound again'])}."
    today.tell(side, Ruled(text=text, rule=rulebook.REPAIRS))
    return today.finish()


def _remove_ship(state: State, key: str, dice: Dice) -> Outcome:
    if state.phase is Phase.LOBBY:
        raise invalid_field("remove", "A crew's ship can be lost only once the voyage has begun")

    today = Today(state, dice)
    ship = today.state.ship(key)
    today.log(ship, Ruled(text=f"The GM rules that {ship.name} is lost.", rule=rulebook.REPAIRS))
    founder(today, ship)
    take_stock(today)
    return today.finish()


def _strangers(state: State) -> dict[str, StrangerForm]:
    return {
        key: StrangerForm(**{name: getattr(each, name) for name in StrangerForm.__struct_fields__})
        for key, each in state.strangers.items()
    }


def _new_stranger(state: State) -> StrangerForm:
    middle = state.sea.width // 2, state.sea.height // 2
    return StrangerForm(
        name="A stranger",
        square=middle,
        craft=Craft.COG,
        lit=False,
        hidden=False,
        crippled=False,
        arrives=0,
    )


def _set_stranger(state: State, key: str | None, form: StrangerForm, dice: Dice) -> Outcome:
    """She keeps her route."""
    fields = asdict(form)
    stranger = replace(state.strangers[key], **fields) if key else Stranger(**fields)
    ruling = _ruling(state, f"The GM {'changes' if key else 'adds'} {form.name}.")
    state, events = _by_command(state, "square", SetStranger(stranger=stranger, key=key), dice)
    return state, [ruling, *events]


def _remove_stranger(state: State, key: str, dice: Dice) -> Outcome:
    ruling = _ruling(state, f"The GM removes {state.strangers[key].name}.")
    state, events = _by_command(state, "key", RemoveStranger(key=key), dice)
    return state, [ruling, *events]


def _set_weather(state: State, key: str, form: WeatherForm, dice: Dice) -> Outcome:
    score = form.score if form.score != state.score else None
    return _by_command(state, "score", SetWeather(season=form.season, score=score), dice)


GM_CONTROLS: dict[str, GmControl[State, Any]] = {
    "ship": GmControl(
        title="A crew's ship", form=ShipForm, read=_ships, change=_change_ship, remove=_remove_ship
    ),
    "stranger": GmControl(
        title="Another ship",
        form=StrangerForm,
        read=_strangers,
        change=_set_stranger,
        blank=_new_stranger,
        add=lambda state, form, dice: _set_stranger(state, None, form, dice),
        remove=_remove_stranger,
    ),
    "weather": GmControl(
        title="The weather",
        form=WeatherForm,
        read=lambda state: {"weather": WeatherForm(season=state.season, score=state.score)},
        change=_set_weather,
    ),
}


def conclude(state: State, result: Result, dice: Dice) -> Outcome:
    today = Today(state, dice)
    end_voyage(today, result)
    return today.finish()


def rewound(then: State, now: State) -> State:
    """Return the earlier state, with what people have written since and every crew asked again.

    Standing orders would otherwise carry the voyage straight back to where it was.
    """
    state = replace(then.copy(), notebooks=now.notebooks, encounters=now.encounters)
    for account in state.accounts.values() if state.phase is Phase.DAWN else ():
        for ship in account.afloat():
            call_officers(account, ship, state.weather)
    return state


def conditions(view: View) -> dict[str, Condition]:
    return {
        ship.id: Condition(ship.name, side, _soundness(ship), "lost" if ship.lost else "")
        for side, account in view.accounts.items()
        for ship in account.ships.values()
    }


def _soundness(ship: Ship) -> float:
    return 0 if ship.lost else max(0.05, 1 - ship.damage / _WRECKED)
