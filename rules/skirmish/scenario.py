"""A skirmish's scenario file: its structs, their validation, and the posts that it gives.

A change of wind may have alternatives, which are drawn with the table's dice key so that reading
the file gives little away.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from rules.core import scenario
from rules.core.dice import Dice, TurnDice
from rules.core.scenario import Id, Name, Others, Post, draw, fleet_post
from rules.skirmish.model.compass import Heading, Place, Pose
from rules.skirmish.model.contact import lies_on
from rules.skirmish.model.design import STOCK, Design
from rules.skirmish.model.enums import Job, Strength
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Hand, Ship, Skill, new_ship
from rules.skirmish.model.shore import Shore, fault_in_shore
from rules.skirmish.model.wind import Change, Wind

MOST_SHIPS, MOST_HANDS, MOST_CHANGES = 24, 8, 50

Round = Annotated[int, Meta(ge=0, le=500)]
Range = Annotated[int, Meta(ge=0, le=10_000)]
ChangeRound = Annotated[int, Meta(ge=2, le=500)]


class Alternatives(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, rename={"source": "from"}
):
    """Other values for a change of wind. Each is as likely as the one that it is given."""

    round: Others[ChangeRound] = ()
    source: Others[Heading] = ()
    strength: Others[Strength] = ()


class ComingWind(Wind, frozen=True):
    """A change of wind, as a scenario file gives it."""

    or_one_of: Alternatives | None = None

    @property
    def others(self) -> Alternatives:
        """Return its alternatives, which are empty if it gives none."""
        return self.or_one_of or Alternatives()


def draw_changes(changes: Mapping[int, ComingWind], dice: Dice) -> dict[int, Change]:
    """Return the changes by round, as one table has them. Each field is drawn separately."""
    before_play = TurnDice(dice, 0)
    drawn = {}
    for when, wind in changes.items():
        others = wind.others
        source = draw((wind.source, *others.source), before_play, "wind", when, "from")
        strength = draw((wind.strength, *others.strength), before_play, "wind", when, "strength")
        comes = draw((when, *others.round), before_play, "wind", when, "round")
        drawn[comes] = Change(Wind(source, strength))
    return drawn


def _fault_in_changes(changes: Mapping[int, ComingWind]) -> str | None:
    """Return why the changes cannot be drawn, if two of them could fall in one round."""
    rounds = Counter(each for when, wind in changes.items() for each in {when, *wind.others.round})
    if shared := [when for when, count in rounds.items() if count > 1]:
        return f"Two changes of wind could both come in round {min(shared)}. Give it to only one"
    return None


class Member(Struct, frozen=True, forbid_unknown_fields=True):
    """One of a ship's party, as a scenario file gives them."""

    id: Id
    name: Name
    skills: dict[Job, Skill] = {}
    job: Job | None = None


USUAL_PARTY = (
    Member("gunner", "Gunner", {Job.LAYING: 6, Job.CARPENTRY: 2}, Job.LAYING),
    Member("bosun", "Bosun", {Job.CARPENTRY: 6, Job.SPEECH: 8}, Job.CARPENTRY),
    Member("pilot", "Pilot", {Job.SEA_LORE: 6, Job.SPEECH: 5}),
)


class Berth(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A ship and where she starts, as a scenario file gives her."""

    id: Id
    name: Name
    side: Id
    design: Design | Name
    """Her figures, or the id of a stock ship."""
    place: Place
    heading: Heading
    party: Annotated[tuple[Member, ...], Meta(max_length=MOST_HANDS)] = USUAL_PARTY
    anchored: bool = False
    hidden: bool = False
    sighted_within: Range = 0
    arrives: Round = 0

    def __post_init__(self) -> None:
        if isinstance(self.design, str) and self.design not in STOCK:
            raise ValueError(f"`design` is her figures, or one of {', '.join(STOCK)}")
        if len({member.id for member in self.party}) < len(self.party):
            raise ValueError("Two of her party have the same id")

    @property
    def is_concealed(self) -> bool:
        """Return whether she starts hidden, or comes after the first round."""
        return self.hidden or self.arrives > 1

    def post_of(self, member: Member) -> str:
        """Return the id of the post that plays one of her party."""
        return f"{self.id}/{member.id}"

    @property
    def posts(self) -> list[Post]:
        """Return her captain's post, and then her party's."""
        party = ((self.post_of(each), f"{each.name} of {self.name}") for each in self.party)
        return [Post(*named, self.side, self.name) for named in ((self.id, self.name), *party)]

    def build_ship(self) -> Ship:
        """Return the ship as she starts the game."""
        design = STOCK[self.design].design if isinstance(self.design, str) else self.design
        ship = new_ship(self.id, self.name, self.side, design, Pose(*self.place, self.heading))
        ship.hands = {
            each.id: Hand(each.name, self.post_of(each), dict(each.skills), each.job)
            for each in self.party
        }
        ship.anchored, ship.hidden = self.anchored, self.hidden
        ship.sighted_within, ship.arrives = self.sighted_within, self.arrives * (self.arrives > 1)
        return ship


class Scenario(scenario.Scenario, frozen=True, kw_only=True):
    """A whole scenario file for a skirmish."""

    wind: Wind
    ships: Annotated[tuple[Berth, ...], Meta(min_length=2, max_length=MOST_SHIPS)]
    shore: Shore = Shore()
    wind_changes: Annotated[dict[ChangeRound, ComingWind], Meta(max_length=MOST_CHANGES)] = {}
    """The changes of wind, by round."""
    fog: Range = 0
    escaping: Id | None = None
    """The side whose aim is to escape."""
    options: Options = Options()

    def __post_init__(self) -> None:
        super().__post_init__()
        if fault := self._fault_in_sides() or fault_in_shore(self.shore) or self._fault_in_berths():
            raise ValueError(fault)
        if fault := _fault_in_changes(self.wind_changes):
            raise ValueError(fault)

    @property
    def flagships(self) -> dict[str, str]:
        """Return each side's first post."""
        return {post.side: post.id for post in reversed(posts(self))}

    def build_ships(self) -> dict[str, Ship]:
        """Return the ships by id, with each concealed one under her side's first post."""
        ships, flagships = {berth.id: berth.build_ship() for berth in self.ships}, self.flagships
        for berth in self.ships:
            if berth.is_concealed:
                ships[berth.id].put_under(flagships[berth.side])
        return ships

    def _fault_in_sides(self) -> str | None:
        manned = {berth.side for berth in self.ships}
        if len(self.sides) < 2:
            return "A skirmish needs two sides or more"
        if unknown := (manned | {self.escaping or self.side_ids[0]}) - set(self.side_ids):
            return f"There is no side `{min(unknown)}`"
        if empty := set(self.side_ids) - manned:
            return f"The side `{min(empty)}` has no ship"
        if len({berth.id for berth in self.ships}) < len(self.ships):
            return "Two ships have the same id"
        if len({post.id for post in posts(self)}) < len(posts(self)):
            return "A ship that has a side's id cannot have a hand with the id `fleet`"
        return None

    def _fault_in_berths(self) -> str | None:
        ships = [berth.build_ship() for berth in self.ships]
        present = [ship for ship in ships if not ship.arrives]
        for ship in ships:
            if under := lies_on(ship, self.shore, [] if ship.arrives else present):
                return f"{ship.name} lies on {under.name}"
        return None


def posts(scenario: Scenario) -> list[Post]:
    """Return each ship's captain, and then her party.

    Everyone can read these, so a concealed ship has none, and goes with her side's first. A side
    that has no other ship gets one post that names none.
    """
    known = [post for berth in scenario.ships if not berth.is_concealed for post in berth.posts]
    unseen = (side.id for side in scenario.sides if all(post.side != side.id for post in known))
    return known + [fleet_post(side) for side in unseen]
