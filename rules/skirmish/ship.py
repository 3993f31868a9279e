"""A ship: what any lookout can see of her, and what only her own side knows."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from rules.core.working import Term
from rules.skirmish.compass import Pose
from rules.skirmish.damage import STEPS_OF_QUALITY_LOST, Damage
from rules.skirmish.design import Design
from rules.skirmish.tables import QUALITY, Arc, Crew, Harm

LEAST_QUALITY, MOST_QUALITY = QUALITY[Crew.RABBLE], QUALITY[Crew.EXPERT]
_CREWS = {quality: crew for crew, quality in QUALITY.items()}


class Standing(StrEnum):
    FIGHTING = "fighting"
    STRUCK = "struck"
    SUNK = "sunk"
    ESCAPED = "escaped"


class Job(StrEnum):
    SPEECH = "speech"
    LAYING = "laying"
    CARPENTRY = "carpentry"
    SEA_LORE = "sea_lore"


Skill = Annotated[int, Meta(ge=-5, le=20)]


class Hand(Struct, omit_defaults=True):
    """One of the party, besides the captain."""

    name: str
    post: str
    skills: dict[Job, int]
    job: Job | None = None
    """What they do each round, when there is call for it."""
    worked: bool = False
    """In this round."""


class Holding(Struct, omit_defaults=True):
    """Her orders to hold course."""

    rounds: int
    range: int
    was_within: bool


class Sighting(Struct, kw_only=True, omit_defaults=True):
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
    grappled: list[str] = field(default_factory=list)

    @property
    def build(self) -> tuple[int, int, bool]:
        """As much of her design as shows."""
        return self.length, self.beam, self.oared

    @property
    def is_fighting(self) -> bool:
        return self.standing is Standing.FIGHTING

    @property
    def is_afloat(self) -> bool:
        """She is on the chart, and in the way."""
        return self.standing in (Standing.FIGHTING, Standing.STRUCK)


class Ship(Sighting, kw_only=True, omit_defaults=True):
    design: Design
    hands: dict[str, Hand]
    initiative: tuple[int, int] = (0, 0)
    """Her total, and a roll that breaks ties."""

    guns_lost: dict[Arc, int] = {}
    reloading: dict[Arc, int] = {}
    """The rounds until each is loaded."""
    laid: bool = False
    plugged: bool = False
    inspired: int = 0
    """The rounds for which a speech still holds."""

    shot_at: bool = False
    falls_off: int = 0
    """Head to wind, the way to turn back to where she came from. At 0 either will do."""
    tacks_failed: int = 0
    carries_tack: bool = False
    turns_aground: int = 0
    """Those that she has ended aground, one after another."""
    holding: Holding | None = None
    alarm: str = ""
    """News since her last turn, for which she would stop holding course."""

    hidden: bool = False
    sighted_within: int = 0
    arrives: int = 0
    """The round at which she joins, while she is still to come."""

    def sighting(self) -> Sighting:
        return Sighting(**{name: getattr(self, name) for name in Sighting.__struct_fields__})

    def put_under(self, post: str) -> None:
        """It commands both her and her party."""
        self.post = post
        for hand in self.hands.values():
            hand.post = post

    def rebuild(self, design: Design) -> None:
        self.design, self.guns_lost = design, {}
        self.length, self.beam, self.oared = design.length, design.beam, design.oared

    @property
    def is_concealed(self) -> bool:
        return self.hidden or bool(self.arrives)

    @property
    def _steps(self) -> int:
        """Her crew's quality, which casualties can put below the table."""
        lost = STEPS_OF_QUALITY_LOST.get(self.damage.casualties, 0)
        return QUALITY[self.design.crew] - lost + bool(self.inspired)

    @property
    def quality(self) -> int:
        return min(max(self._steps, LEAST_QUALITY), MOST_QUALITY)

    @property
    def crew(self) -> Crew:
        return _CREWS[self.quality]

    @property
    def guns_are_silent(self) -> bool:
        return self._steps < LEAST_QUALITY

    @property
    def crew_term(self) -> Term:
        return Term(f"{self.crew} crew", self.quality)

    @property
    def commander_term(self) -> Term:
        return Term("commander", self.design.commander)

    @property
    def maneuverability(self) -> int:
        return max(
            0, max(1, self.design.maneuverability + self.quality) + self.damage.maneuverability
        )

    @property
    def is_crippled(self) -> bool:
        return Harm.DEAD in self.damage.rigging

    def guns(self, arc: Arc) -> int:
        return max(0, self.design.guns(arc) - self.guns_lost.get(arc, 0))


def new_ship(
    ship_id: str, name: str, side: str, design: Design, pose: Pose, post: str = ""
) -> Ship:
    """Sound, loaded, and with no party."""
    return Ship(
        id=ship_id,
        name=name,
        side=side,
        post=post or ship_id,
        pose=pose,
        length=design.length,
        beam=design.beam,
        oared=design.oared,
        damage=Damage(),
        design=design,
        hands={},
    )
