"""What one audience knows of a table: the room, which is public, and its view of the game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from rules.core.audience import GM, THE_GM, Actor, Audience
from rules.core.campaign import Fate
from rules.core.contract import Level
from rules.core.dice import key_hash
from rules.core.forms import OptionField, option_fields
from rules.core.scenario import Scenario, Side
from seaboard.tables.domain.commands import CarryBack, as_message
from seaboard.tables.domain.handlers import campaign, clocks, consent, play
from seaboard.tables.domain.handlers.posts import posts_lent_to_computer
from seaboard.tables.domain.merge_patches import (
    Fields,
    PatchCache,
    fields_of,
    merge_patch,
    patch_of_fields,
)
from seaboard.tables.domain.room import COMPUTER, Pace, Request, Role, Room
from seaboard.tables.domain.stalls import StallView, stall_for
from seaboard.tables.domain.state import Plain, Status, Table, to_plain


class Briefing(Struct):
    """The public description of the scenario."""

    id: str
    title: str
    dateline: str
    briefing: str
    game: str


class SeatView(Struct, omit_defaults=True):
    """A player's or GM's seat, and the posts that it holds."""

    seat: int
    name: str
    role: Role
    posts: list[str]
    side: str | None = None
    host: bool = False
    blind: bool = False
    lent: list[str] = []
    """The posts that the computer holds for this seat."""


class SideView(Struct, omit_defaults=True):
    """A side, with its posts, its ships and any computer captain's level."""

    id: str
    name: str
    posts: dict[str, str]
    """Each post's name, by its id."""
    ships: list[str]
    computer: Level | None = None


class RequestView(Struct):
    """An open request for consent, and the seats that may answer it."""

    seat: int
    text: str
    deciders: list[int]


class SpectatorsView(Struct):
    """The table's settings for spectators."""

    see_all: bool
    heard: bool
    delay: int


class PastSceneView(Struct):
    """An earlier scene, as it is listed for replay."""

    title: str
    all_shown: bool
    dateline: str


class PausedVoyageView(Struct):
    """The voyage that waits for this battle."""

    scene: int
    title: str


class ProposedFate(Struct):
    """What one ship will carry back to the voyage, unless the GM says otherwise."""

    ship: str
    name: str
    fate: Fate


class Waiting(Struct):
    """Who has yet to answer, as far as one audience knows."""

    seats: list[int]
    computer: bool


class SeatPrompt(Struct):
    """What a seat is asked for, and the order that it gives by default."""

    seat: int
    text: str
    default: Plain


class Progress(Struct, omit_defaults=True):
    """How far the game has got, as one audience knows it."""

    turn: int
    step: str
    prompts: list[SeatPrompt]
    waiting: Waiting
    deadline: str | None = None
    stall: StallView | None = None


class RoomView(Struct, kw_only=True, omit_defaults=True):
    """The part of a view that is the same for everyone."""

    ruleset: str
    status: Status
    scenario: Briefing
    sides: list[SideView]
    seats: dict[int, SeatView]
    requests: dict[int, RequestView]
    spectators: SpectatorsView
    options: list[OptionField]
    practice: bool
    dice_hash: str
    scene: int
    past: dict[int, PastSceneView]
    all_shown: bool
    fewest_sides: int
    muted: list[int]
    renamed: dict[int, str]
    archived: bool
    pace: Pace
    draw_offers: list[str]
    resigned: list[str]
    voyage: PausedVoyageView | None = None
    nearly_full: bool = False
    full: bool = False


class EncodedView(NamedTuple):
    """An audience's view, as JSON in parts. A part that has not changed is compared at once."""

    turn: int
    room: bytes
    progress: bytes
    """It also has the fields that are only for the GM."""
    game: Fields
    values: Plain
    """The fields of the game's view that `game` was made from."""

    def whole(self) -> bytes:
        """Return the view as one JSON object."""
        fields = fields_of(self.room) | fields_of(self.progress)
        return msgspec.json.encode(fields | {"game": self.game})

    def patch_to(self, new: "EncodedView", made: PatchCache) -> Plain:
        """Return the merge patch that turns this view into a new one."""
        patch = merge_patch(self.room, new.room, made) | merge_patch(self.progress, new.progress)
        if game := patch_of_fields(self.game, new.game, made):
            patch["game"] = game
        return patch


Views = Mapping[str, EncodedView]
NO_VIEW = EncodedView(0, b"{}", b"{}", {}, {})


def views_of(table: Table, before: Views | None = None) -> dict[str, EncodedView]:
    """Return each audience's view, ready to be compared and sent.

    What a view has kept from `before`, or shares with another audience, is not encoded again.
    """
    room, views = msgspec.json.encode(_room_view(table)), {}
    last = NO_VIEW
    for name in table.audiences:
        more = {"notes": table.room.notes, **_campaign_fields(table)} if name == GM else {}
        old = before.get(name, NO_VIEW) if before else NO_VIEW
        last = views[name] = _encode(table, table.audience(name), room, more, (old, last))
    return views


def _encode(
    table: Table, audience: Audience, room: bytes, more: Plain, similar: Sequence[EncodedView] = ()
) -> EncodedView:
    """Return an audience's view, reusing the JSON of any object that a `similar` view has."""
    values, game = msgspec.structs.asdict(table.scene_for(audience).view(audience)), {}
    for name, value in values.items():
        if value is None:
            continue
        for other in similar:
            if other.values.get(name) is value:
                game[name] = other.game[name]
                break
        else:
            game[name] = Raw(msgspec.json.encode(value))

    progress = _progress(table, audience)
    own = msgspec.json.encode(to_plain(progress) | more if more else progress)
    return EncodedView(progress.turn, room, own, game, values)


def _campaign_fields(table: Table) -> Plain:
    """Return the meetings or the proposed outcome, which are only in the GM's view."""
    if met := campaign.meetings(table.scene):
        return {"meetings": [to_plain(meeting) for meeting in met]}
    if not (table.room.interrupted and table.awaits_an_outcome):
        return {}
    ships, fates = table.room.interrupted.ships.values(), campaign.proposed_outcome(table)
    return {
        "outcome": [to_plain(ProposedFate(ship.id, ship.name, fates[ship.id])) for ship in ships]
    }


def view_of(table: Table, audience: Audience) -> Plain:
    """Return one audience's view, without the notes and campaign fields that only the GM gets."""
    view = _encode(table, audience, msgspec.json.encode(_room_view(table)), {})
    return msgspec.json.decode(view.whole(), type=Plain)


def _progress(table: Table, audience: Audience) -> Progress:
    scene, deadline = table.scene_for(audience), clocks.deadline_for(table, audience)
    return Progress(
        turn=scene.view(audience).turn if scene.started else 0,
        step=scene.step(audience),
        prompts=_prompts(table, audience),
        waiting=_waiting(table, audience),
        deadline=deadline.isoformat(timespec="seconds") if deadline else None,
        stall=stall_for(table, audience),
    )


def _room_view(table: Table) -> RoomView:
    room, scene = table.room, table.scene
    return RoomView(
        ruleset=scene.game.id,
        status=table.status,
        scenario=_briefing(scene.scenario, scene.game.title),
        sides=_side_views(table),
        seats=_seat_views(table),
        requests={
            number: _request_view(table, request) for number, request in room.requests.items()
        },
        spectators=SpectatorsView(
            room.spectators_see_all, room.spectators_heard, room.spectators_delay
        ),
        options=option_fields(scene.options_in_force),
        practice=scene.practice,
        dice_hash=key_hash(scene.dice_key),
        scene=scene.number,
        past={
            n: PastSceneView(each.title, each.all_shown, each.dateline)
            for n, each in room.past.items()
        },
        all_shown=table.is_shown_to_all,
        fewest_sides=table.scene.fewest_sides,
        muted=room.muted,
        renamed=room.renamed,
        archived=room.archived,
        pace=room.pace,
        draw_offers=play.standing_offers(table),
        resigned=room.resigned,
        voyage=_paused_voyage(room),
        nearly_full=room.is_nearly_full,
        full=room.is_full,
    )


def _paused_voyage(room: Room) -> PausedVoyageView | None:
    waiting = room.interrupted
    return PausedVoyageView(waiting.scene, room.past[waiting.scene].title) if waiting else None


def _request_view(table: Table, request: Request) -> RequestView:
    text = consent.describe(table, request)
    return RequestView(request.seat, text, consent.deciders(table, request))


def _briefing(scenario: Scenario, game: str) -> Briefing:
    return Briefing(scenario.id, scenario.title, scenario.dateline, scenario.briefing, game)


def _prompts(table: Table, audience: Audience) -> list[SeatPrompt]:
    """Return the prompts for an audience's seats.

    Each is worked out on the side's own view, even for a GM, so a default gives nothing away.
    """
    scene, prompts = table.scene, []
    for seat, actor in _actors(table, audience) if scene.started else ():
        asked = Audience(actor.side)
        if prompt := scene.game.prompt(scene.view(asked), actor):
            default = as_message(prompt.default, scene.step(asked))
            prompts.append(SeatPrompt(seat, prompt.text, default))

    if audience.name == GM and table.awaits_an_outcome:
        text, default = "Say what each ship carries back to the voyage.", to_plain(CarryBack())
        prompts += [SeatPrompt(gm.number, text, default) for gm in table.room.all_seeing_gms]
    return prompts


def _actors(table: Table, audience: Audience) -> Iterator[tuple[int, Actor]]:
    for seat in table.room.seats.values():
        if audience.name == seat.audience == GM:
            yield seat.number, THE_GM
        if seat.side and audience.name in (seat.side, seat.audience):
            yield seat.number, table.actor(seat.number, seat.side)


def _waiting(table: Table, audience: Audience) -> Waiting:
    holders = set() if table.is_delayed(audience) else table.awaited_seats(audience)
    return Waiting(sorted(holders - {COMPUTER}), COMPUTER in holders)


def _side_views(table: Table) -> list[SideView]:
    return [_side_view(table, side) for side in table.scene.scenario.sides]


def _side_view(table: Table, side: Side) -> SideView:
    posts = table.scene.posts_of(side.id)
    return SideView(
        id=side.id,
        name=side.name,
        posts={post.id: post.name for post in posts},
        ships=list(dict.fromkeys([post.ship for post in posts if post.ship])),
        computer=table.computer_level(side.id),
    )


def _seat_views(table: Table) -> dict[int, SeatView]:
    room = table.room
    return {
        number: SeatView(
            seat=number,
            name=seat.name,
            role=seat.role,
            posts=sorted(post for post, holder in room.holders.items() if holder == number),
            side=seat.side,
            host=number == room.host,
            blind=seat.blind,
            lent=posts_lent_to_computer(table, seat),
        )
        for number, seat in room.seats.items()
    }
