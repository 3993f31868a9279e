"""Checks every logged roll against the dice key that was in force when it was made.

`verify` reaches a verdict on each scene, and `audit_report` puts it in words for the command line
and the report alike. `check_dice` does both for a report, whose keys stay on the server.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rules.core.audience import GM
from rules.core.dice import Roll, key_hash, keyed_face
from rules.core.prose import counted
from rules.core.refusals import Malformed
from seaboard.tables.domain.state import Scene
from seaboard.tables.storage import tokens
from seaboard.tables.storage.damage import is_key_notice
from seaboard.transfer.format import Key, Logs, SceneDice
from seaboard.transfer.logs import Heading, build_logs, parse_heading, read_log_rows
from seaboard.transfer.source import export_keys

SHORTEST_HASH_PREFIX = 16
SCOPE = (
    "A match shows that a roll follows from a key whose hash was published before it, so it was "
    "not redrawn. Compare that hash with one that you noted during play, because whoever holds "
    "the data could replace a key, its hash and its rolls together. It does not show that nobody "
    "looked ahead, that no line was removed, or that the rules were applied to the faces. "
    "Free dice from the chat have no key, and are not checked."
)


@dataclass
class KeyCheck:
    """One dice key of a scene, with the hashes that it must match."""

    number: int
    hash: str
    key: bytes | None
    published: set[str] = field(default_factory=set)
    """The hashes that the logs give for it."""

    @classmethod
    def of(cls, number: int, saved: Key) -> "KeyCheck":
        """Return the check for a file's key, with no published hash found yet."""
        return cls(number, saved.hash, bytes.fromhex(saved.key) if saved.key else None)

    @property
    def hashes_disagree(self) -> bool:
        """Return whether the key, its listed hash and its published hashes disagree."""
        found = {key_hash(self.key)} if self.key else set()
        return len({self.hash} | self.published | found) > 1

    def face(self, roll: Roll) -> int | None:
        """Return the face that this key gives a roll, or None if the key is absent or false."""
        if self.key is None or self.hashes_disagree:
            return None
        return keyed_face(self.key, roll.label, roll.sides)


@dataclass(frozen=True)
class LoggedRoll:
    """A roll, with the number of the key in force and the log entry that holds it."""

    roll: Roll
    key: int
    log: str
    entry: Heading


@dataclass(frozen=True)
class AlteredRoll:
    """A logged roll whose face is not the one that its key gives."""

    logged: LoggedRoll
    true_face: int


@dataclass
class Verdict:
    """The result of checking one scene's rolls."""

    scene: SceneDice
    keys: list[KeyCheck]
    matched: int = 0
    unchecked: int = 0
    altered: list[AlteredRoll] = field(default_factory=list)
    lost_keys: set[int] = field(default_factory=set)
    """The numbers of the keys that the logs mention and the scene does not list."""

    @property
    def is_sound(self) -> bool:
        """Return whether no roll was altered, and no key is missing or false."""
        return not (self.altered or self.lost_keys or any(key.hashes_disagree for key in self.keys))

    @property
    def has_keys(self) -> bool:
        """Return whether any key was there to check rolls against."""
        return any(key.key for key in self.keys)


def verify(scenes: Sequence[SceneDice], logs: Logs) -> list[Verdict]:
    """Check the rolls in the logs, and return a verdict for each scene."""
    verdicts = {
        scene.number: Verdict(scene, [KeyCheck.of(n, key) for n, key in enumerate(scene.keys, 1)])
        for scene in scenes
    }
    rolls: dict[int, list[LoggedRoll]] = {number: [] for number in verdicts}
    for name in sorted(logs, key=lambda name: name != GM):
        for number, logged in _logged_rolls(name, logs, verdicts):
            rolls[number].append(logged)

    for number, verdict in verdicts.items():
        held = set(verdict.scene.held)
        for logged in _distinct_rolls(rolls[number]):
            _check_roll(verdict, logged, logged.roll in held)
    return list(verdicts.values())


def _logged_rolls(
    name: str, logs: Logs, verdicts: dict[int, Verdict]
) -> Iterator[tuple[int, LoggedRoll]]:
    """Yield each roll in a log with its scene's number, and note the hashes that it publishes.

    Once the log has published a key's hash, no later line can claim an older key.
    """
    published: dict[int, int] = {}
    for position, line in enumerate(logs[name], 1):
        entry = line.read()
        heading = parse_heading(name, position, entry)
        if is_key_notice(entry) and entry["scene"] in verdicts:
            number, key = entry["scene"], entry["key"]
            published[number] = max(key, published.get(number, 0))
            if check := _find_key(verdicts[number], key):
                check.published.add(entry["dice_hash"])

        key = max(line.key, published.get(line.scene, 0))
        for die in heading.rolls if line.scene in verdicts else ():
            yield line.scene, LoggedRoll(Roll(die.label, die.sides, die.face), key, name, heading)


def _find_key(verdict: Verdict, number: int) -> KeyCheck | None:
    """Return the scene's key with this number, or note it as lost and return None."""
    if 1 <= number <= len(verdict.keys):
        return verdict.keys[number - 1]
    verdict.lost_keys.add(number)
    return None


def _distinct_rolls(rolls: list[LoggedRoll]) -> Iterator[LoggedRoll]:
    """Yield each roll once for each key that it was made under.

    A roll is in the log of everyone who saw it, and delayed spectators may get it under a later
    key.
    """
    seen: dict[Roll, set[int]] = {}
    for logged in rolls:
        keys = seen.setdefault(logged.roll, set())
        if not (logged.key in keys or (keys and logged.entry.granted)):
            keys.add(logged.key)
            yield logged


def _check_roll(verdict: Verdict, logged: LoggedRoll, was_held: bool) -> None:
    """Count a roll in the verdict as matched, altered or unchecked.

    A roll that a state held when its key was replaced is logged under a later key, so older keys
    are tried too. Tables that published no hashes in their logs kept no note of which rolls those
    were.
    """
    roll, in_force = logged.roll, _find_key(verdict, logged.key)
    if in_force is None:
        verdict.unchecked += 1
        return

    true_face = in_force.face(roll)
    may_be_older = was_held or not in_force.published
    older = [key.face(roll) for key in verdict.keys[: logged.key - 1]] if may_be_older else []
    if roll.face in (true_face, *older):
        verdict.matched += 1
    elif true_face is None or None in older:
        verdict.unchecked += 1
    else:
        verdict.altered.append(AlteredRoll(logged, true_face))


@dataclass(frozen=True)
class AuditReport:
    """A verdict, put into sentences for a person to read."""

    is_sound: bool
    headline: str
    altered: list[str]
    keys: list[tuple[KeyCheck, str]]
    remarks: list[str]


def audit_report(verdict: Verdict) -> AuditReport:
    """Return a verdict in words."""
    return AuditReport(
        is_sound=verdict.is_sound,
        headline=_headline(verdict),
        altered=[_describe_altered(verdict, each) for each in verdict.altered],
        keys=[(key, _describe_key(key)) for key in verdict.keys],
        remarks=_remarks(verdict),
    )


def compare_hash(noted: str, verdicts: Iterable[Verdict]) -> tuple[bool, str]:
    """Return whether a hash that somebody noted is that of a key, and a sentence that says so.

    The beginning of the hash is enough.
    """
    start = "".join(noted.split()).lower().removesuffix(".")
    if not re.fullmatch(rf"[0-9a-f]{{{SHORTEST_HASH_PREFIX},64}}", start):
        raise Malformed(
            f"A hash is 64 of 0 to 9 and a to f. Give at least the first {SHORTEST_HASH_PREFIX}."
        )

    for verdict in verdicts:
        for key in verdict.keys:
            if key.hash.startswith(start) and not key.hashes_disagree:
                whose = f"key {key.number} of scene {verdict.scene.number}"
                absent = "" if key.key else ", which is not here to be checked"
                return True, f"The hash that you noted is that of {whose}{absent}."
    return False, f"No key here has the hash that you noted, {start}."


def _headline(verdict: Verdict) -> str:
    """Return the sentence that sums up a verdict."""
    checked = verdict.matched + len(verdict.altered)
    if verdict.altered:
        were = "was" if len(verdict.altered) == 1 else "were"
        return f"{len(verdict.altered)} of {counted(checked, 'roll')} {were} altered."
    if not verdict.is_sound:
        return "The keys are not those that were published."
    if not checked:
        return "No roll could be checked." if verdict.unchecked else "No dice were rolled."
    if verdict.unchecked:
        return f"{checked} of {checked + verdict.unchecked} rolls could be checked, with no fault."
    return "The one roll is true." if checked == 1 else f"All {checked} rolls are true."


def _describe_altered(verdict: Verdict, altered: AlteredRoll) -> str:
    """Return where an altered roll is, what it shows and what it should show."""
    logged, roll = altered.logged, altered.logged.roll
    return (
        f"Scene {verdict.scene.number}, turn {logged.entry.turn}, line {logged.entry.n} of the "
        f"{logged.log} log: the d{roll.sides} labelled {roll.label} shows {roll.face}, but key "
        f"{logged.key} rolls {altered.true_face}. The line reads: {logged.entry.text}"
    )


def _describe_key(key: KeyCheck) -> str:
    """Return the words that follow a key's name, to say whether it matches its hash."""
    if key.hashes_disagree:
        return "does not match the hash that was published"
    if key.key is None:
        return "is not here, so its rolls cannot be checked"
    if not key.published:
        return "matches this hash, which the log never published: compare it with one you noted"
    return "matches the hash that the log published"


def _remarks(verdict: Verdict) -> list[str]:
    """Return the notes on missing keys, and on a practice table's foreseeable dice."""
    remarks = [f"The log speaks of key {n}, which is missing." for n in sorted(verdict.lost_keys)]
    if not verdict.has_keys:
        wait = "every scene of a practice table" if verdict.scene.practice else "its scene"
        remarks.append(f"A key is given out only once {wait} is over, and the GM agrees.")
    elif any(key.key is None for key in verdict.keys):
        remarks.append("A key that is not here stayed on the server that the table came from.")
    if verdict.scene.practice:
        remarks.append("This is a practice table: whoever chose its seed could foresee the dice.")
    return remarks


@dataclass(frozen=True)
class DiceCheck:
    """What a report shows of its dice: the findings, and the comparison with a noted hash."""

    findings: AuditReport
    is_as_noted: bool
    comparison: str
    scope: str = SCOPE


def check_dice(table_id: str, scene: Scene, noted: str) -> DiceCheck:
    """Check a stored scene's dice, for a report.

    The scene must be over, and the reader must be allowed to see everything in it.
    """
    rows = tokens.read_as(table_id, None, read_log_rows, table_id)
    dice = SceneDice(
        number=scene.number,
        title=scene.scenario.title,
        practice=scene.practice,
        keys=export_keys(scene, given=True),
        held=scene.key_notes.held,
    )
    (verdict,) = verify([dice], build_logs(rows))
    try:
        comparison = compare_hash(noted, [verdict]) if noted.strip() else (True, "")
    except Malformed as refusal:
        comparison = False, str(refusal)
    return DiceCheck(audit_report(verdict), *comparison)
