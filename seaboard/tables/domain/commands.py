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
    """A command to put the sender on a side."""

    side: ShortText


class LeaveSide(Command, tag="leave_side"):
    """A command to take the sender off their side."""


class GiveSide(Command, tag="give_side"):
    """A command to give a side to a player or to the computer."""

    side: ShortText
    to: Literal["computer"] | int
    level: Level = Level.SKILLED


class Deal(Command, tag="deal"):
    """A command to share out a side's posts among its players again."""

    side: ShortText


class PassPosts(Command, tag="pass_posts"):
    """A command to give posts to a teammate or to the computer."""

    posts: Annotated[list[ShortText], Meta(min_length=1)]
    to: Literal["computer"] | int


class Answer(Command, tag="answer"):
    """A command to agree to an open request, or to turn it down."""

    request: int
    agree: bool


class BecomeGm(Command, tag="become_gm"):
    """The host's request to become the GM of a table that has none."""


class SetBlind(Command, tag="set_blind"):
    """A GM's command to see only what their side sees, or everything again."""

    blind: bool


class SetSpectators(Command, tag="set_spectators"):
    """A command to set what spectators see, how late, and whether players hear them."""

    see_all: bool | None = None
    heard: bool | None = None
    delay: Annotated[int, Meta(ge=0, le=20)] | None = None


class SetOptions(Command, tag="set_options"):
    """A command to change some of the game's options in the lobby."""

    options: dict[str, Any]


class Start(Command, tag="start"):
    """A command to start the game."""


class Say(Command, tag="say"):
    """A command to send a line of chat."""

    text: Annotated[str, Meta(max_length=1000)]
    to: Recipients = "all"


class RollDice(Command, tag="roll"):
    """A command to roll dice, such as `2d6+1`, in the chat."""

    dice: ShortText
    to: Recipients = "all"


class Overrule(Command, tag="overrule"):
    """A command to use a GM's control. With no `key` it adds an item, or changes the only one."""

    piece: ShortText
    key: ShortText | None = None
    changes: dict[str, Any] = field(default_factory=dict, name="set")
    remove: bool = False


class Pause(Command, tag="pause"):
    """A command to pause or resume the game."""

    paused: bool = True


class EndScene(Command, tag="end_scene"):
    """A command to end the game now, with or without a winner."""

    winner: ShortText | None = None
    text: Annotated[str, Meta(max_length=300)] = ""


class Rewind(Command, tag="rewind"):
    """A command to take the game back to the start of a turn."""

    turn: int


class ShowAll(Command, tag="show_all"):
    """A command to let everyone replay a finished scene with its secrets shown."""

    scene: int | None = None


class SetNotes(Command, tag="set_notes"):
    """A command to replace the GM's private notes."""

    text: Annotated[str, Meta(max_length=10_000)]
    was: str | None = None
    """The notes that this text was written over, so that it cannot overwrite newer ones."""


class RenameSeat(Command, tag="rename_seat"):
    """A command to change a seat's name."""

    seat: int
    name: ShortText


class MuteSeat(Command, tag="mute_seat"):
    """A command to mute or unmute a seat."""

    seat: int
    muted: bool = True


class RemoveSeat(Command, tag="remove_seat"):
    """A command to remove a seat from the table."""

    seat: int


class RelinkSeat(Command, tag="relink_seat"):
    """A command to give a seat a new link, and stop its old one from working."""

    seat: int


class ReplaceSeat(Command, tag="replace_seat"):
    """A command to give an absent player's posts to the computer or to another person."""

    seat: int
    to: Literal["computer"] | int


class SkipSeat(Command, tag="skip_seat"):
    """A command to give a player's default orders for the present step."""

    seat: int
    step: ShortText | None = None


class Nudge(Command, tag="nudge"):
    """A command to remind a player to answer."""

    seat: int


class SetPace(Command, tag="set_pace"):
    """A command to set the clock, what happens when it runs out, or whether advice is offered."""

    seconds: ClockSeconds | None = None
    lapse: Lapse | None = None
    advice: bool | None = None


class Resign(Command, tag="resign"):
    """A command to give up the sender's posts or, if no teammate can take them, their side."""


class OfferDraw(Command, tag="offer_draw"):
    """A command to offer or accept a draw."""

    agree: bool = True
    """False declines an offer, or withdraws one."""


class RenewInvite(Command, tag="renew_invite"):
    """A command to replace a role's invite, and stop the old one from working."""

    role: Role


class HandOver(Command, tag="hand_over"):
    """A command to give the role of host or of GM to another player."""

    role: Literal["host", "gm"]
    seat: int


class NewScene(Command, tag="new_scene"):
    """A command to open the lobby of another scene."""

    scenario: ShortText | dict[str, Any] | None = None
    """An id, or a whole scenario. Without one, the scene is a rematch."""


class OpenBattle(Command, tag="open_battle"):
    """A command to pause a voyage, and start a battle between ships that have met."""

    ruleset: ShortText
    ships: Annotated[list[ShortText], Meta(min_length=2)] | None = None
    """The ships that fight. By default they are all those of the first meeting."""
    wind_from: ShortText | None = None
    strangers: Literal["computer", "gm"] = "computer"
    """Who commands the GM's ships."""


class CarryBack(Command, tag="carry_back"):
    """A command to resume a voyage, with each ship's fate from the battle."""

    fates: dict[ShortText, Fate] = {}
    """Each ship's fate, where the GM does not agree with what is proposed."""


class SetSheet(Command, tag="set_sheet"):
    """A command to change the sheet that a craft fights with in one game."""

    ruleset: ShortText
    craft: ShortText
    sheet: dict[str, Any] | None = None
    """The whole sheet. With neither this nor `changes`, the craft gets its usual one back."""
    changes: dict[str, Any] = {}
    """Figures to change in the sheet that the craft has, leaving the rest."""


class ArchiveTable(Command, tag="archive_table"):
    """A command to archive the table, or to reopen it."""

    archived: bool = True


class DeleteTable(Command, tag="delete_table"):
    """A command to delete the table for good."""


def as_message(command: Command, step: str) -> Plain:
    """Return a command as a client would send it for a step."""
    return to_plain(command) | {"step": step}
