"""Dice: keyed in play, scripted for the referee and tests."""

import hashlib
import hmac
import itertools
import secrets
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct

from rules.core.refusals import Malformed


class Roll(Struct, frozen=True):
    label: str
    sides: int
    face: int


class Dice(Protocol):
    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        """Roll one die. The label says what for: a purpose, then whom it concerns."""


class KeyedDice:
    """Each face follows from a secret key and the roll's label, and from nothing else.

    So a hidden roll never shifts a public one, and the order of rolling does not matter.
    """

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._counts: Counter[str] = Counter()

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        purpose = _joined(label)
        self._counts[purpose] += 1
        counted = f"{purpose}/{self._counts[purpose]}"
        return Roll(counted, sides, keyed_face(self._key, counted, sides))


class ScriptedDice:
    """Shows the given faces in order, and rolls freely once they run out."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self._faces = iter(faces)

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        face = next(self._faces, None)
        if face is None:
            face = secrets.randbelow(sides) + 1
        if not 1 <= face <= sides:
            raise Malformed(f"A d{sides} cannot show {face} - at `dice`.")
        return Roll(_joined(label), sides, face)


class TurnDice:
    """Puts the turn at the head of every label, so that rule functions need not know it."""

    def __init__(self, dice: Dice, turn: int) -> None:
        self._dice = dice
        self._turn = turn

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        return self._dice.roll(self._turn, *label, sides=sides)


def keyed_face(key: bytes, label: str, sides: int) -> int:
    """The face for a label. Draws from the uneven top of the range are thrown away."""
    fair_below = 2**256 - 2**256 % sides
    digests = (hmac.digest(key, f"{label}#{n}".encode(), "sha256") for n in itertools.count())
    draws = (int.from_bytes(digest) for digest in digests)
    return next(draw for draw in draws if draw < fair_below) % sides + 1


def new_key(seed: int | str | None = None) -> bytes:
    """A secret key or, from a seed, one that anyone who knows the seed can make again."""
    if seed is None:
        return secrets.token_bytes(32)
    return hashlib.sha256(f"seed {seed}".encode()).digest()


def key_hash(key: bytes) -> str:
    """What is published before play, to show afterwards that the key never changed."""
    return hashlib.sha256(key).hexdigest()


def _joined(label: Iterable[str | int]) -> str:
    return "/".join(map(str, label))
