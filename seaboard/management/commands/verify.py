"""`seaboard verify`: checks the dice of an exported table."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from seaboard.management.base import SeaboardCommand
from seaboard.transfer.dice_audit import SCOPE, Verdict, audit_report, compare_hash, verify
from seaboard.transfer.reading import open_export


class Command(SeaboardCommand):
    help = "Check each roll of an exported table's finished scenes against its published hash."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--hash", action="append", dest="noted", metavar="HASH", help="one that you noted"
        )

    def handle(self, *args: Any, file: Path, noted: list[str] | None, **options: Any) -> None:
        export = open_export(file)
        verdicts = verify(export.scenes, export.logs)
        comparisons = [compare_hash(each, verdicts) for each in noted or ()]

        for verdict in verdicts:
            self._report(verdict)
        for _, words in comparisons:
            self.say(words)

        if faulty := next((each for each in verdicts if not each.is_sound), None):
            raise CommandError(f"Scene {faulty.scene.number}: {audit_report(faulty).headline}")
        if not all(is_found for is_found, _ in comparisons):
            raise CommandError("A hash that you noted is not that of any key in the file.")
        if not any(verdict.has_keys for verdict in verdicts):
            raise CommandError("Nothing was checked: the file has no finished scene's dice key.")
        self.say(SCOPE)

    def _report(self, verdict: Verdict) -> None:
        """Print the findings for one scene."""
        findings = audit_report(verdict)
        self.say(f"Scene {verdict.scene.number}, {verdict.scene.title}: {findings.headline}")
        for altered in findings.altered:
            self.say(f"  Altered. {altered}")
        for key, standing in findings.keys:
            self.say(f"  Key {key.number} {standing}.")
            self.say(f"    {key.hash}")
        for remark in findings.remarks:
            self.say(f"  {remark}")
