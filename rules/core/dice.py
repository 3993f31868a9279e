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
    """One die that was rolled."""

    label: str
    sides: int
    face: int


class Dice(Protocol):
    """A source of rolls."""

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        """Roll one die. The label gives the roll's purpose, and then whom it concerns."""


class KeyedDice:
    """Dice whose every face follows from a secret key and the roll's label alone.

    So a hidden roll never shifts a public one, and the order of rolling does not matter.
    """

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._counts: Counter[str] = Counter()

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        """Roll one die. A label that is used again is counted, so it gets a face of its own."""
        purpose = _joined(label)
        self._counts[purpose] += 1
        counted = f"{purpose}/{self._counts[purpose]}"
        return Roll(counted, sides, keyed_face(self._key, counted, sides))


class ScriptedDice:
    """Dice that show the given faces in order, and roll freely once those run out."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self._faces = iter(faces)

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        """Return the next face, or raise `Malformed` if this die cannot show it."""
        face = next(self._faces, None)
        if face is None:
            face = secrets.randbelow(sides) + 1
        if not 1 <= face <= sides:
            raise Malformed(f"A d{sides} cannot show {face} - at `dice`.")
        return Roll(_joined(label), sides, face)


class TurnDice:
    """Dice that put the turn at the head of every label, so that a rule need not know it."""

    def __init__(self, dice: Dice, turn: int) -> None:
        self._dice = dice
        self._turn = turn

    def roll(self, *label: str | int, sides: int = 6) -> Roll:
        """Roll one die, with the turn put before its label."""
        return self._dice.roll(self._turn, *label, sides=sides)


def keyed_face(key: bytes, label: str, sides: int) -> int:
    """Return the face for a label. Draws from the uneven top of the range are thrown away."""
    fair_below = 2**256 - 2**256 % sides
    digests = (hmac.digest(key, f"{label}#{n}".encode(), "sha256") for n in itertools.count())
    draws = (int.from_bytes(digest) for digest in digests)
    return next(draw for draw in draws if draw < fair_below) % sides + 1


def new_key(seed: int | str | None = None) -> bytes:
    """Return a secret key or, from a seed, one that anyone who knows the seed can make again."""
    if seed is None:
        return secrets.token_bytes(32)
    return hashlib.sha256(f"seed {seed}".encode()).digest()


def key_hash(key: bytes) -> str:
    """Return the hash that is published before play, to prove that the key never changed."""
    return hashlib.sha256(key).hexdigest()


def _joined(label: Iterable[str | int]) -> str:
    return "/".join(map(str, label))
