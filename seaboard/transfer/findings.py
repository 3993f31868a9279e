"""A verdict on the dice in words, for the command line and the report alike."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.prose import counted
from rules.core.refusals import Malformed
from seaboard.transfer.verifying import Altered, KeyCheck, Verdict

SHORTEST_NOTE = 16

SCOPE = (
    "A match shows that a roll follows from a key whose hash was published before it, so it was "
    "not redrawn. Compare that hash with one that you noted during play, because whoever holds "
    "the data could replace a key, its hash and its rolls together. It does not show that nobody "
    "looked ahead, that no line was removed, or that the rules were applied to the faces. "
    "Free dice from the chat have no key, and are not checked."
)


@dataclass(frozen=True)
class Findings:
    is_sound: bool
    headline: str
    altered: list[str]
    keys: list[tuple[KeyCheck, str]]
    remarks: list[str]


def findings_of(verdict: Verdict) -> Findings:
    return Findings(
        is_sound=verdict.is_sound,
        headline=_headline(verdict),
        altered=[_altered(verdict, each) for each in verdict.altered],
        keys=[(key, _standing(key)) for key in verdict.keys],
        remarks=_remarks(verdict),
    )


def compare(noted: str, verdicts: Iterable[Verdict]) -> tuple[bool, str]:
    """Whether a hash that somebody wrote down, or its beginning, is that of a key."""
    start = "".join(noted.split()).lower().removesuffix(".")
    if not re.fullmatch(rf"[0-9a-f]{{{SHORTEST_NOTE},64}}", start):
        raise Malformed(
            f"A hash is 64 of 0 to 9 and a to f. Give at least the first {SHORTEST_NOTE}."
        )

    for verdict in verdicts:
        for key in verdict.keys:
            if key.hash.startswith(start) and not key.is_false:
                whose = f"key {key.number} of scene {verdict.scene.number}"
                absent = "" if key.key else ", which is not here to be checked"
                return True, f"The hash that you noted is that of {whose}{absent}."
    return False, f"No key here has the hash that you noted, {start}."


def _headline(verdict: Verdict) -> str:
    checked = verdict.true + len(verdict.altered)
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


def _altered(verdict: Verdict, altered: Altered) -> str:
    logged, roll = altered.logged, altered.logged.roll
    return (
        f"Scene {verdict.scene.number}, turn {logged.entry.turn}, line {logged.entry.n} of the "
        f"{logged.log} log: the d{roll.sides} labelled {roll.label} shows {roll.face}, but key "
        f"{logged.key} rolls {altered.true_face}. The line reads: {logged.entry.text}"
    )


def _standing(key: KeyCheck) -> str:
    if key.is_false:
        return "does not match the hash that was published"
    if key.key is None:
        return "is not here, so its rolls cannot be checked"
    if not key.published:
        return "matches this hash, which the log never published: compare it with one you noted"
    return "matches the hash that the log published"


def _remarks(verdict: Verdict) -> list[str]:
    remarks = [f"The log speaks of key {n}, which is missing." for n in sorted(verdict.lost_keys)]
    if not verdict.has_keys:
        wait = "every scene of a practice table" if verdict.scene.practice else "its scene"
        remarks.append(f"A key is given out only once {wait} is over, and the GM agrees.")
    elif any(key.key is None for key in verdict.keys):
        remarks.append("A key that is not here stayed on the server that the table came from.")
    if verdict.scene.practice:
        remarks.append("This is a practice table: whoever chose its seed could foresee the dice.")
    return remarks
