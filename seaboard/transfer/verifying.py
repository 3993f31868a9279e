"""Checking every logged roll against the key that was in force when it was made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.core.audience import GM
from rules.core.dice import Roll, key_hash, keyed_face
from seaboard.tables.entries import is_a_key_notice
from seaboard.transfer.entries import Heading, heading_of
from seaboard.transfer.format import Key, Logs, SceneDice


@dataclass
class KeyCheck:
    number: int
    hash: str
    key: bytes | None
    published: set[str] = field(default_factory=set)
    """What the logs say its hash is."""

    @classmethod
    def of(cls, number: int, saved: Key) -> "KeyCheck":
        return cls(number, saved.hash, bytes.fromhex(saved.key) if saved.key else None)

    @property
    def is_false(self) -> bool:
        found = {key_hash(self.key)} if self.key else set()
        return len({self.hash} | self.published | found) > 1

    def face(self, roll: Roll) -> int | None:
        """What it rolls, if it is here and can be trusted."""
        if self.key is None or self.is_false:
            return None
        return keyed_face(self.key, roll.label, roll.sides)


@dataclass(frozen=True)
class Logged:
    roll: Roll
    key: int
    log: str
    entry: Heading


@dataclass(frozen=True)
class Altered:
    logged: Logged
    true_face: int


@dataclass
class Verdict:
    scene: SceneDice
    keys: list[KeyCheck]
    true: int = 0
    unchecked: int = 0
    altered: list[Altered] = field(default_factory=list)
    lost_keys: set[int] = field(default_factory=set)
    """Those that the log speaks of, and the scene does not list."""

    @property
    def is_sound(self) -> bool:
        return not (self.altered or self.lost_keys or any(key.is_false for key in self.keys))

    @property
    def has_keys(self) -> bool:
        return any(key.key for key in self.keys)


def verify(scenes: Sequence[SceneDice], logs: Logs) -> list[Verdict]:
    verdicts = {
        scene.number: Verdict(scene, [KeyCheck.of(n, key) for n, key in enumerate(scene.keys, 1)])
        for scene in scenes
    }
    rolls: dict[int, list[Logged]] = {number: [] for number in verdicts}
    for name in sorted(logs, key=lambda name: name != GM):
        for number, logged in _read(name, logs, verdicts):
            rolls[number].append(logged)

    for number, verdict in verdicts.items():
        held = set(verdict.scene.held)
        for logged in _each_once(rolls[number]):
            _judge(verdict, logged, logged.roll in held)
    return list(verdicts.values())


def _read(name: str, logs: Logs, verdicts: dict[int, Verdict]) -> Iterator[tuple[int, Logged]]:
    """A log's rolls, by scene. Once it has published a hash, no line can go back to an old key."""
    published: dict[int, int] = {}
    for position, line in enumerate(logs[name], 1):
        heading = heading_of(name, position, line.entry)
        if is_a_key_notice(line.entry) and line.entry["scene"] in verdicts:
            number, key = line.entry["scene"], line.entry["key"]
            published[number] = max(key, published.get(number, 0))
            if check := _key(verdicts[number], key):
                check.published.add(line.entry["dice_hash"])

        key = max(line.key, published.get(line.scene, 0))
        for die in heading.rolls if line.scene in verdicts else ():
            yield line.scene, Logged(Roll(die.label, die.sides, die.face), key, name, heading)


def _key(verdict: Verdict, number: int) -> KeyCheck | None:
    if 1 <= number <= len(verdict.keys):
        return verdict.keys[number - 1]
    verdict.lost_keys.add(number)
    return None


def _each_once(rolls: list[Logged]) -> Iterator[Logged]:
    """A roll is in the log of all who saw it. Spectators who are behind may get it a key later."""
    seen: dict[Roll, set[int]] = {}
    for logged in rolls:
        keys = seen.setdefault(logged.roll, set())
        if not (logged.key in keys or (keys and logged.entry.granted)):
            keys.add(logged.key)
            yield logged


def _judge(verdict: Verdict, logged: Logged, was_held: bool) -> None:
    """A roll that a state held when its key was replaced is told under a later one.

    Tables that published no hashes in their logs kept no note of which those were.
    """
    roll, in_force = logged.roll, _key(verdict, logged.key)
    if in_force is None:
        verdict.unchecked += 1
        return

    true_face = in_force.face(roll)
    may_be_older = was_held or not in_force.published
    older = [key.face(roll) for key in verdict.keys[: logged.key - 1]] if may_be_older else []
    if roll.face in (true_face, *older):
        verdict.true += 1
    elif true_face is None or None in older:
        verdict.unchecked += 1
    else:
        verdict.altered.append(Altered(logged, true_face))
