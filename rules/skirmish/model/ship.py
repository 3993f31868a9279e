"""A ship: what any lookout can see of her, and what only her own side knows."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.working import Term
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.damage import STEPS_OF_QUALITY_LOST, Damage
from rules.skirmish.model.design import Design
from rules.skirmish.model.enums import Arc, Crew, Harm, Job, Standing
from rules.skirmish.model.tables import QUALITY

LEAST_QUALITY, MOST_QUALITY = QUALITY[Crew.RABBLE], QUALITY[Crew.EXPERT]
_CREWS = {quality: crew for crew, quality in QUALITY.items()}


Skill = Annotated[int, Meta(ge=-5, le=20)]


class Hand(Struct, omit_defaults=True):
    """One of the party, besides the captain."""

    name: str
    post: str
    skills: dict[Job, int]
    job: Job | None = None
    """What they do each round, whenever it would do some good."""
    worked: bool = False
    """Whether they have already worked in this round."""


class Holding(Struct, omit_defaults=True):
    """A ship's orders to hold course."""

    rounds: int
    range: int
    was_within: bool


class Way(Struct, omit_defaults=True):
    """What a ship has done so far in her turn."""

    spent: float = 0
    """The feet of her Speed that she has used, which include what the wind has cost."""
    sailed: float = 0
    penalty: int = 0
    """The worst percentage on any heading that she has left, but for those that a tack lifts."""
    penalty_before_turning: int | None = None
    """The worst as of her first turn since she last made way. A successful tack goes back to it."""
    coming_about: bool = False
    """She has turned off the wind after a successful tack, and has made no way since."""
    turns: int = 0
    into_the_wind: bool = False
    tried_tack: bool = False
    tacked: bool = False
    """She is head to wind by a tack that has succeeded in this round."""
    luffed: bool = False
    """She has come head to wind in this round."""
    stopped: bool = False
    """She has touched something or is wedged, and can turn and sail no more in this round."""
    tried: list[str] = []
    """The actions that she has tried, of those that are allowed only once a round."""


class Sighting(Struct, kw_only=True, omit_defaults=True):
    """What any lookout can see of a ship."""

    id: str
    name: str
    side: str
    post: str
    pose: Pose
    length: int
    beam: int
    oared: bool = False
    standing: Standing = Standing.FIGHTING
    damage: Damage
    in_irons: bool = False
    anchored: bool = False
    aground: bool = False
    grappled: list[str] = []

    @property
    def build(self) -> tuple[int, int, bool]:
        """Return as much of her design as a lookout can see."""
        return self.length, self.beam, self.oared

    @property
    def is_fighting(self) -> bool:
        """Return whether she has neither struck, sunk nor escaped."""
        return self.standing is Standing.FIGHTING

    @property
    def is_afloat(self) -> bool:
        """Return whether she is still on the chart, where she can be in the way."""
        return self.standing in (Standing.FIGHTING, Standing.STRUCK)


class Ship(Sighting, kw_only=True, omit_defaults=True):
    """A whole ship, with what only her own side knows."""

    design: Design
    hands: dict[str, Hand]
    initiative: tuple[int, int] = (0, 0)
    """Her total, and a roll that breaks ties."""

    guns_lost: dict[Arc, int] = {}
    reloading: dict[Arc, int] = {}
    """The rounds until each arc's guns are loaded."""
    laid: bool = False
    plugged: bool = False
    inspired: int = 0
    """The rounds for which a speech still holds."""

    shot_at: bool = False
    falls_off: int = 0
    """When she is head to wind, the turn back to where she came from. At 0 either will do."""
    tacks_failed: int = 0
    carries_tack: bool = False
    turns_aground: int = 0
    """The number of turns in a row that she has ended aground."""
    holding: Holding | None = None
    alarm: str = ""
    """Why she would stop holding course, if something has happened since her last turn."""

    hidden: bool = False
    sighted_within: int = 0
    arrives: int = 0
    """The round at which she joins, while she is still to come."""

    def sighting(self) -> Sighting:
        """Return the part of her that any lookout can see."""
        return Sighting(**{name: getattr(self, name) for name in Sighting.__struct_fields__})

    def put_under(self, post: str) -> None:
        """Give one post the command of both her and her party."""
        self.post = post
        for hand in self.hands.values():
            hand.post = post

    def rebuild(self, design: Design) -> None:
        """Give her a new design, with all its guns."""
        self.design, self.guns_lost = design, {}
        self.length, self.beam, self.oared = design.length, design.beam, design.oared

    @property
    def is_concealed(self) -> bool:
        """Return whether she is hidden, or still to come."""
        return self.hidden or bool(self.arrives)

    @property
    def _raw_quality(self) -> int:
        """Return her crew's quality, which casualties can put below the table's least."""
        lost = STEPS_OF_QUALITY_LOST.get(self.damage.casualties, 0)
        return QUALITY[self.design.crew] - lost + bool(self.inspired)

    @property
    def quality(self) -> int:
        """Return her crew's quality as a modifier, after casualties and any speech."""
        return min(max(self._raw_quality, LEAST_QUALITY), MOST_QUALITY)

    @property
    def crew(self) -> Crew:
        """Return her crew's quality by name, after casualties and any speech."""
        return _CREWS[self.quality]

    @property
    def guns_are_silent(self) -> bool:
        """Return whether she has too few men left to serve her guns."""
        return self._raw_quality < LEAST_QUALITY

    @property
    def crew_term(self) -> Term:
        """Return her crew's quality, as a term of a check."""
        return Term(f"{self.crew} crew", self.quality)

    @property
    def commander_term(self) -> Term:
        """Return her commander's bonus, as a term of a check."""
        return Term("commander", self.design.commander)

    @property
    def maneuverability(self) -> int:
        """Return her Maneuverability, after her crew's quality and her damage."""
        undamaged = max(1, self.design.maneuverability + self.quality)
        return max(0, undamaged + self.damage.maneuverability)

    @property
    def is_crippled(self) -> bool:
        """Return whether her rigging is shot away."""
        return Harm.DEAD in self.damage.rigging

    def guns(self, arc: Arc) -> int:
        """Return the number of guns that she has left in an arc."""
        return max(0, self.design.guns(arc) - self.guns_lost.get(arc, 0))


def new_ship(ship_id: str, name: str, side: str, design: Design, pose: Pose) -> Ship:
    """Return a ship that is sound and loaded, and has no party."""
    return Ship(
        id=ship_id,
        name=name,
        side=side,
        post=ship_id,
        pose=pose,
        length=design.length,
        beam=design.beam,
        oared=design.oared,
        damage=Damage(),
        design=design,
        hands={},
    )


def cast_off(one: Sighting, other: Sighting) -> None:
    """Release the grapple between two ships."""
    one.grappled = [each for each in one.grappled if each != other.id]
    other.grappled = [each for each in other.grappled if each != one.id]
