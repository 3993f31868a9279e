"""Questions of gunnery and melee."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.prose import counted
from rules.core.referee import Answer, Input, Question
from rules.core.refusals import enforce
from rules.wsim.boarding.melee import WINNING_ODDS, Band, Round, fight
from rules.wsim.gunnery.hits import Shot, fire, shot_restriction
from rules.wsim.gunnery.phase import describe_hits, explain_salvo
from rules.wsim.gunnery.targets import bearing, rakes
from rules.wsim.model.enums import Aim, Ammo, Broadside, Quality, Victor
from rules.wsim.model.ship import Squares
from rules.wsim.model.tables import Hits
from rules.wsim.referee.inputs import PlacedShip, SectionsLost, check_apart


class ShotAnswer(Answer, kw_only=True):
    """A broadside's hit number, and its hits."""

    number: int
    hits: Hits


class AskShot(Question, kw_only=True, tag="wsim.shot"):
    """Asks what one broadside does."""

    guns: Squares
    carronades: Squares = 0
    range: Annotated[int, Meta(ge=1, le=1000)]
    crew: Quality
    aim: Aim
    ammo: Ammo = Ammo.ROUND
    sections_lost: SectionsLost = 0
    initial: bool = False
    rake: bool = False
    captured: bool = False
    anchored: bool = False
    target_full_sail: bool = False
    target_has_party: bool = False
    in_melee: bool = False

    def answer(self, dice: Dice) -> ShotAnswer:
        """Fire the broadside, or raise Illegal if it cannot be fired."""
        given = (name for name in self.__struct_fields__ if name != "dice")
        shot = Shot(**{name: getattr(self, name) for name in given})
        enforce(shot_restriction(shot))

        salvo = fire(shot, dice)
        why = (*explain_salvo(salvo), f"The target takes {describe_hits(salvo.hits)}.")
        return ShotAnswer(number=salvo.number.total, hits=salvo.hits, why=why)


class FieldAnswer(Answer, kw_only=True):
    """The broadside that bears, if any, with the range and whether it rakes."""

    side: Broadside | None
    range: int
    rake: bool


class AskField(Question, kw_only=True, tag="wsim.field"):
    """Asks which broadside bears on a target, at what range, and whether it rakes."""

    firer: PlacedShip
    target: PlacedShip

    def answer(self, dice: Dice) -> FieldAnswer:
        """Return how the target lies to the firer's guns."""
        check_apart({"firer": self.firer, "target": self.target})
        firer, target = self.firer.position, self.target.position
        side, hexes, rake = bearing(firer, target), firer.range_to(target), rakes(firer, target)

        why = [
            f"The range is {counted(hexes, 'hex', 'hexes')}, between the ships' nearest hexes.",
            f"The target is in {_describe_field('firer', side)}.",
        ]
        if side:
            reply = _describe_field("target", bearing(target, firer))
            why.append(f"The firer is in {reply}, so it is {'a' if rake else 'no'} rake.")
        return FieldAnswer(side=side, range=hexes, rake=rake, why=tuple(why))


def _describe_field(ship: str, side: Broadside | None) -> str:
    return f"the {ship}'s {side} field of fire" if side else f"neither of the {ship}'s fields"


class MeleeSide(Input, kw_only=True):
    """The men on one side of a melee."""

    squares: Annotated[int, Meta(ge=1, le=1000)]
    crew: Quality


class MeleeAnswer(Answer, kw_only=True):
    """The squares that each side has left, the rounds fought, and any winner."""

    attacker: int
    defender: int
    rounds: int
    winner: Victor | None


class AskMelee(Question, kw_only=True, tag="wsim.melee"):
    """Asks how one turn of a melee goes."""

    attacker: MeleeSide
    defender: MeleeSide

    def answer(self, dice: Dice) -> MeleeAnswer:
        """Fight one turn's rounds."""
        attack, defence = (Band(side.squares, side.crew) for side in (self.attacker, self.defender))
        rounds = list(fight([attack], [defence], dice))
        return MeleeAnswer(
            attacker=attack.squares,
            defender=defence.squares,
            rounds=len(rounds),
            winner=rounds[-1].victor,
            why=(*_describe_rounds(rounds), _describe_outcome(rounds[-1], attack, defence)),
        )


def _describe_rounds(rounds: list[Round]) -> Iterator[str]:
    for number, fought in enumerate(rounds, 1):
        attack, defence = fought.attack, fought.defence
        yield f"Round {number}: the attacker's {attack}, and the defender's {defence}."


def _describe_outcome(last: Round, attack: Band, defence: Band) -> str:
    left = f"That leaves strength {attack.strength} against {defence.strength}"
    if last.victor:
        return f"{left}: the {last.victor} has {WINNING_ODDS} to 1 or better, and wins."
    if last.ends_melee:
        return "Both sides are wiped out, and nobody wins."
    return f"{left}: neither has {WINNING_ODDS} to 1, so the melee goes on next turn."
