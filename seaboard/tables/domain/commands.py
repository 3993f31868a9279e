"""The table's own commands, which are the same in every game. `dispatch` lists their handlers."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from rules.core.campaign import Fate
from rules.core.contract import Command, Level
from seaboard.tables.domain.room import ClockSeconds, Lapse, Role
from seaboard.tables.domain.state import Plain, to_plain

ShortText = Annotated[str, Meta(max_length=100)]
Recipients = ShortText
"""Who a message is for: `all` or `side`. A GM may also name an audience, or `seat:3`."""


class Envelope(Struct):
    """The fields that every command carries, whether it is the table's or a game's."""

    do: ShortText
    step: ShortText | None = None
    for_seat: int | None = None
    """The seat whose order the GM is giving."""


class CommandId(Struct):
    """The `id` that a sender gives a command, so that a repeat does not act again."""

    id: Annotated[str, Meta(min_length=1, max_length=100)]

    def __post_init__(self) -> None:
        if not self.id.isprintable():
            raise ValueError("A command's `id` must be printable text")


class TakeSide(Command, tag="take_side"):
    side: ShortText


class LeaveSide(Command, tag="leave_side"):
    pass


class GiveSide(Command, tag="give_side"):
    side: ShortText
    to: Literal["computer"] | int
    level: Level = Level.SKILLED


class Deal(Command, tag="deal"):
    side: ShortText


class PassPosts(Command, tag="pass_posts"):
    posts: Annotated[list[ShortText], Meta(min_length=1)]
    to: Literal["computer"] | int


class Answer(Command, tag="answer"):
    request: int
    agree: bool


class BecomeGm(Command, tag="become_gm"):
    pass


class SetBlind(Command, tag="set_blind"):
    blind: bool


class SetSpectators(Command, tag="set_spectators"):
    see_all: bool | None = None
    heard: bool | None = None
    delay: Annotated[int, Meta(ge=0, le=20)] | None = None


class SetOptions(Command, tag="set_options"):
    options: dict[str, Any]


class Start(Command, tag="start"):
    pass


class Say(Command, tag="say"):
    text: Annotated[str, Meta(max_length=1000)]
    to: Recipients = "all"


class RollDice(Command, tag="roll"):
    dice: ShortText
    to: Recipients = "all"


class Overrule(Command, tag="overrule"):
    """Use of a GM's control. With no `key` it adds an item, or changes the only one."""

    piece: ShortText
    key: ShortText | None = None
    changes: dict[str, Any] = field(default_factory=dict, name="set")
    remove: bool = False


class Pause(Command, tag="pause"):
    paused: bool = True


class EndScene(Command, tag="end_scene"):
    winner: ShortText | None = None
    text: Annotated[str, Meta(max_length=300)] = ""


class Rewind(Command, tag="rewind"):
    turn: int


class ShowAll(Command, tag="show_all"):
    scene: int | None = None


class SetNotes(Command, tag="set_notes"):
    text: Annotated[str, Meta(max_length=10_000)]
    was: str | None = None
    """The notes that this text was written over, so that it cannot overwrite newer ones."""


class RenameSeat(Command, tag="rename_seat"):
    seat: int
    name: ShortText


class MuteSeat(Command, tag="mute_seat"):
    seat: int
    muted: bool = True


class RemoveSeat(Command, tag="remove_seat"):
    seat: int


class RelinkSeat(Command, tag="relink_seat"):
    seat: int


class ReplaceSeat(Command, tag="replace_seat"):
    seat: int
    to: Literal["computer"] | int


class SkipSeat(Command, tag="skip_seat"):
    seat: int
    step: ShortText | None = None


class Nudge(Command, tag="nudge"):
    seat: int


class SetPace(Command, tag="set_pace"):
    seconds: ClockSeconds | None = None
    lapse: Lapse | None = None
    advice: bool | None = None


class Resign(Command, tag="resign"):
    pass


class OfferDraw(Command, tag="offer_draw"):
    agree: bool = True
    """False declines an offer, or withdraws one."""


class RenewInvite(Command, tag="renew_invite"):
    role: Role


class HandOver(Command, tag="hand_over"):
    role: Literal["host", "gm"]
    seat: int


class NewScene(Command, tag="new_scene"):
    scenario: ShortText | dict[str, Any] | None = None
    """An id, or a whole scenario. Without one, the scene is a rematch."""


class OpenBattle(Command, tag="open_battle"):
    ruleset: ShortText
    ships: Annotated[list[ShortText], Meta(min_length=2)] | None = None
    """The ships that fight. By default they are all those of the first meeting."""
    wind_from: ShortText | None = None
    strangers: Literal["computer", "gm"] = "computer"
    """Who commands the GM's ships."""


class CarryBack(Command, tag="carry_back"):
    fates: dict[ShortText, Fate] = {}
    """Each ship's fate, where the GM does not agree with what is proposed."""


class SetSheet(Command, tag="set_sheet"):
    ruleset: ShortText
    craft: ShortText
    sheet: dict[str, Any] | None = None
    """The whole sheet. With neither this nor `changes`, the craft gets its usual one back."""
    changes: dict[str, Any] = {}
    """Figures to change in the sheet that the craft has, leaving the rest."""


class ArchiveTable(Command, tag="archive_table"):
    archived: bool = True


class DeleteTable(Command, tag="delete_table"):
    pass


def as_message(command: Command, step: str) -> Plain:
    """Return a command as a client would send it for a step."""
    return to_plain(command) | {"step": step}
