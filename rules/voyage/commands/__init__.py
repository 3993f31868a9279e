"""Every command of a voyage is judged on its sender's view, and then carried out on the truth."""

from msgspec import Struct

from rules.core.audience import Actor, Audience
from rules.core.contract import Command, by_tag
from rules.core.dice import Dice
from rules.core.events import Event
from rules.voyage.commands.base import Order
from rules.voyage.commands.chartwork import Erase, Jot, RubOut
from rules.voyage.commands.fitting_out import FitOut
from rules.voyage.commands.mapmaking import ChangePlace, NewSea, Paint, RemovePlace, SetPlace
from rules.voyage.commands.orders import Belay, SetWatch, Steer
from rules.voyage.commands.rulings import (
    Confirm,
    Reveal,
    SetEncounters,
    SetWeather,
    Unveil,
)
from rules.voyage.commands.shipping import (
    ChangeStranger,
    GiveFix,
    PlaceShip,
    RemoveStranger,
    SetStranger,
)
from rules.voyage.day.today import Today
from rules.voyage.state import State
from rules.voyage.view import View, known_to

COMMANDS: dict[str, type[Command]] = by_tag(
    *(Steer, Belay, SetWatch, FitOut, Jot, RubOut, Erase),
    *(NewSea, Paint, SetPlace, ChangePlace, RemovePlace),
    *(PlaceShip, GiveFix, SetStranger, ChangeStranger, RemoveStranger),
    *(SetWeather, Reveal, SetEncounters, Confirm, Unveil),
)


def preview(view: View, actor: Actor, command: Command) -> Struct:
    return _judged(view, actor, command).foresee(view, actor)


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    order = _judged(known_to(state, Audience(actor.side)), actor, command)
    today = Today(state, dice)
    order.carry_out(today, actor)
    return today.finish()


def _judged(view: View, actor: Actor, command: Command) -> Order:
    assert isinstance(command, Order)
    command.check_occasion(view, actor)
    command.judge(view, actor)
    return command
