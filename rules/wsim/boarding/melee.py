"""Hand-to-hand fighting, a round at a time."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from statistics import fmean

from msgspec import Struct

from rules.core.dice import Dice, Roll, ScriptedDice
from rules.core.prose import counted
from rules.wsim.model.enums import Quality, Victor
from rules.wsim.model.tables import MELEE, MELEE_STRENGTH

ROUNDS_A_TURN = 3
WINNING_ODDS = 3


class Band(Struct):
    """Some crew squares of one quality. A side's losses fall on its bands in order."""

    squares: int
    quality: Quality

    @property
    def strength(self) -> int:
        """Return its strength in a melee."""
        return self.squares * MELEE_STRENGTH[self.quality]


class Blow(Struct, frozen=True):
    """What one side did in a round."""

    strength: int
    roll: Roll
    kills: int

    def __str__(self) -> str:
        kills = counted(self.kills, "square")
        return f"strength {self.strength} and a die of {self.roll.face} kill {kills}"


class Round(Struct, frozen=True):
    """One round of a melee."""

    attack: Blow
    defence: Blow
    victor: Victor | None
    ends_melee: bool
    """Whether somebody has won, or both sides are wiped out."""


def strength(bands: list[Band]) -> int:
    """Return the melee strength of these bands together."""
    return sum(band.strength for band in bands)


def kills(own_strength: int, die: int) -> int:
    """Return the squares that a side of that strength kills with that die."""
    column = max(lowest for lowest in MELEE[die] if lowest <= own_strength)
    return MELEE[die][column]


def fight_round(attackers: list[Band], defenders: list[Band], dice: Dice, *label: str) -> Round:
    """Fight one round, in which both sides strike at once, and take the losses off the bands."""
    attack = _strike_blow(attackers, dice.roll("melee attack", *label))
    defence = _strike_blow(defenders, dice.roll("melee defence", *label))
    _take_losses(defenders, attack.kills)
    _take_losses(attackers, defence.kills)

    left = strength(attackers), strength(defenders)
    victor = _victor(*left)
    return Round(attack, defence, victor, ends_melee=bool(victor) or not any(left))


def fight(attackers: list[Band], defenders: list[Band], dice: Dice) -> Iterator[Round]:
    """Yield one turn's rounds between two sides that nobody else joins."""
    for _ in range(ROUNDS_A_TURN):
        yield (fought := fight_round(attackers, defenders, dice))
        if fought.ends_melee:
            return


def chances(ours: Band, theirs: Band) -> tuple[float, float]:
    """Return our chances of winning, and of losing, within one turn's rounds."""
    return _chances((ours.squares, ours.quality), (theirs.squares, theirs.quality), ROUNDS_A_TURN)


@lru_cache(maxsize=4096)
def _chances(
    ours: tuple[int, Quality], theirs: tuple[int, Quality], rounds: int
) -> tuple[float, float]:
    outcomes: list[tuple[float, float]] = []
    for faces in product(MELEE, repeat=2):
        we, they = Band(*ours), Band(*theirs)
        fought = fight_round([we], [they], ScriptedDice(faces))
        if fought.ends_melee or rounds == 1:
            outcomes.append((fought.victor is Victor.ATTACKER, fought.victor is Victor.DEFENDER))
        else:
            outcomes.append(_chances((we.squares, ours[1]), (they.squares, theirs[1]), rounds - 1))
    return fmean(win for win, _ in outcomes), fmean(loss for _, loss in outcomes)


def _strike_blow(bands: list[Band], roll: Roll) -> Blow:
    return Blow(strength(bands), roll, kills(strength(bands), roll.face))


def _take_losses(bands: list[Band], squares: int) -> None:
    for band in bands:
        lost = min(band.squares, squares)
        band.squares -= lost
        squares -= lost


def _victor(attacker: int, defender: int) -> Victor | None:
    if attacker and attacker >= WINNING_ODDS * defender:
        return Victor.ATTACKER
    if defender and defender >= WINNING_ODDS * attacker:
        return Victor.DEFENDER
    return None
