"""The check of the dice that a report offers. The keys stay on the server."""

from dataclasses import dataclass

from rules.core.refusals import Malformed
from seaboard.tables import keys
from seaboard.tables.database import in_database
from seaboard.tables.room.table import Scene
from seaboard.transfer.background import in_background
from seaboard.transfer.findings import SCOPE, Findings, compare, findings_of
from seaboard.transfer.format import SceneDice
from seaboard.transfer.gathering import keys_of
from seaboard.transfer.lines import LogRow, log_rows, logs_of
from seaboard.transfer.verifying import verify


@dataclass(frozen=True)
class DiceCheck:
    findings: Findings
    is_as_noted: bool
    comparison: str
    scope: str = SCOPE


async def check_dice(table_id: str, scene: Scene, noted: str) -> DiceCheck:
    """For somebody who may see everything in a scene that is over."""
    rows = await in_database(keys.read_as, table_id, None, log_rows, table_id)
    return await in_background(_check, scene, rows, noted)


def _check(scene: Scene, rows: list[LogRow], noted: str) -> DiceCheck:
    dice = SceneDice(
        number=scene.number,
        title=scene.scenario.title,
        practice=scene.practice,
        keys=keys_of(scene, given=True),
        held=scene.key_notes.held,
    )
    (verdict,) = verify([dice], logs_of(rows))
    try:
        comparison = compare(noted, [verdict]) if noted.strip() else (True, "")
    except Malformed as refusal:
        comparison = False, str(refusal)
    return DiceCheck(findings_of(verdict), *comparison)
