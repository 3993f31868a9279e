"""From a file's bytes to its structs."""

from pathlib import Path

import msgspec

from rules.core.refusals import Malformed
from rules.core.structs import parse_file
from seaboard.file_kinds import FileKind, expecting
from seaboard.files import parse_json, plain_json
from seaboard.tables.refusals import TooLarge
from seaboard.transfer.format import FORMAT, Export, Record, TableFile

MEGABYTES = 32
LARGEST_EXPORT = MEGABYTES * 1024 * 1024
TOO_LARGE = f"That file is too large: the limit for a table is {MEGABYTES} MB."

_KINDS: dict[str, type[Export]] = {"table": TableFile, "record": Record}


def open_export(path: Path) -> Export:
    with path.open("rb") as file:
        return read_export(file.read(LARGEST_EXPORT + 1))


def read_export(data: bytes) -> Export:
    """Return the table or the record in a file. A file of another kind is told what it is."""
    with expecting(data, FileKind.TABLE, FileKind.RECORD):
        return _export_from(data)


def _export_from(data: bytes) -> Export:
    if len(data) > LARGEST_EXPORT:
        raise TooLarge(TOO_LARGE)

    document = parse_json(data, allow_repeats=False)
    if isinstance(document, dict) and document.get("seaboard") == "damaged":
        raise Malformed(
            "That file holds the stored rows of a damaged table that had no sound turn, "
            "so it cannot be played on or shown."
        )
    if not isinstance(document, dict) or str(document.get("seaboard")) not in _KINDS:
        raise Malformed("That file is not a table that Seaboard has exported.")

    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Malformed("That file was exported by a newer Seaboard. Upgrade this one to open it.")
    if version != FORMAT:
        raise Malformed(f"An exported table's `format` must be {FORMAT}.")

    kind = _KINDS[document["seaboard"]]
    return parse_file(msgspec.json.decode(plain_json(document)), kind, "export")
