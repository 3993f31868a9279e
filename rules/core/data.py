"""A game's printed tables are CSV files."""

import csv
from pathlib import Path


def read_rows(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))
