"""Recognises a file that was brought to the wrong place, and says where it can go."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import msgspec
import puremagic
import webencodings

from rules import registry
from rules.core.refusals import Refusal

_ADVICE_TO_TRACE = "open that with Trace in the scenario editor, to draw a map over it."
_ADVICE_TO_SAVE_AS_CSV = (
    "save the sheet as “CSV UTF-8”, and load that with the Ship tool in the scenario editor."
)


class FileKind(Enum):
    """A kind of file, with its name in a message and advice on what to do with it."""

    SCENARIO = "a scenario", "Open it with Upload in the scenario editor, at /editor/."
    DESIGN = (
        "a ship design",
        "Open it with Upload in the shipyard, at /shipyard/, or with “Load a design” under the "
        "Ship tool when you edit a Scalawag Seas scenario.",
    )
    FLEET_LIST = (
        "a fleet list",
        "Edit a Wooden Ships scenario at /editor/, take up the Ship tool, and choose "
        "“Load a fleet list”.",
    )
    TABLE = "an exported table", "Open it at /import/, or with `seaboard import`."
    RECORD = "a table's record", "Read it at /import/, or check its dice with `seaboard verify`."
    BACKUP = "a database or a backup", "A server's backup is put back with `seaboard restore`."
    PICTURE = "a picture", "To draw a map over it, open it with Trace in the scenario editor."
    TILED_MAP = (
        "a Tiled map",
        f"Seaboard cannot read one. In Tiled choose Export As Image, and {_ADVICE_TO_TRACE}",
    )
    PDF = "a PDF", f"Seaboard cannot read one. Save a page as a picture, and {_ADVICE_TO_TRACE}"
    WORKBOOK = "a spreadsheet's workbook", f"If it lists ships, {_ADVICE_TO_SAVE_AS_CSV}"
    OFFICE_FILE = (
        "an Office file",
        f"If it is a workbook that lists ships, {_ADVICE_TO_SAVE_AS_CSV}",
    )
    DOCUMENT = (
        "a document",
        "Seaboard cannot read one. Its text can be pasted into a briefing in the scenario editor.",
    )
    ARCHIVE = "an archive", "Unpack it, and choose one of the files inside."

    def __init__(self, called: str, advice: str) -> None:
        self.called = called
        self.advice = advice


_SCENARIO_FIELDS = {"id", "title", "sides"}
_EXPORT = re.compile(r'\s*\{\s*"seaboard"\s*:\s*"(table|record)"')
"""How an export begins, so that it is recognised even if only its beginning has been read."""
_TILED_XML = re.compile(r"<map\s[^<>]*\b(?:tiledversion|orientation|tilewidth)\s*=")
_BY_MEDIA_TYPE = {
    "image/": FileKind.PICTURE,
    "application/pdf": FileKind.PDF,
    "application/x-sqlite3": FileKind.BACKUP,
    "application/vnd.oasis.opendocument.spreadsheet": FileKind.WORKBOOK,
    "application/vnd.oasis.opendocument.text": FileKind.DOCUMENT,
    "application/rtf": FileKind.DOCUMENT,
    "application/zip": FileKind.ARCHIVE,
    "application/x-gzip": FileKind.ARCHIVE,
    "application/x-7z-compressed": FileKind.ARCHIVE,
    "application/msword": FileKind.OFFICE_FILE,  # An .xls file begins as a .doc file does.
}
_BY_ZIP_MEMBER = {
    "xl/workbook.xml": FileKind.WORKBOOK,
    "word/document.xml": FileKind.DOCUMENT,
    "Index/Document.iwa": FileKind.OFFICE_FILE,
}
_MOST_EXAMINED = 2**20 + 1
_LEAST_CONFIDENCE_FOR_TEXT = 0.4
"""puremagic's confidence in a match of four bytes. Ordinary text can match fewer by chance."""


@contextmanager
def expecting(data: bytes, *wanted: FileKind) -> Iterator[None]:
    """Replace a refusal of `data` with what the file is, if it is of none of the `wanted` kinds.

    Only a file that was refused is examined, so a wrong guess never turns a sound file away.
    """
    try:
        yield
    except Refusal as refusal:
        if words := wrong_kind_message(data, *wanted):
            raise type(refusal)(words) from refusal
        raise


def wrong_kind_message(data: bytes, *wanted: FileKind) -> str | None:
    """Return a message that says what the file is and where it can go.

    The result is None if the file is of a `wanted` kind, or is not recognised.
    """
    kind = _kind_of(data[:_MOST_EXAMINED])
    if kind is None or kind in wanted:
        return None
    *others, last = (each.called for each in wanted)
    expected = f"{', '.join(others)} or {last}" if others else last
    return f"That file looks like {kind.called}, not {expected}. {kind.advice}"


def kind_of_document(document: Mapping[str, object]) -> FileKind | None:
    """Return the kind of a JSON file, judged by the names of its outermost fields."""
    if "seaboard" in document or "room" in document:
        return FileKind.TABLE
    if "tilewidth" in document and "layers" in document:
        return FileKind.TILED_MAP
    if "tons" in document:
        return FileKind.DESIGN
    return None if _SCENARIO_FIELDS.isdisjoint(document) else FileKind.SCENARIO


def _kind_of(data: bytes) -> FileKind | None:
    """Return the kind of a file, judged by its contents, or None if it is not recognised."""
    text, _ = webencodings.decode(data, "utf-8", errors="replace")
    if export := _EXPORT.match(text):
        return FileKind[export[1].upper()]
    if text.lstrip().startswith("<") and _TILED_XML.search(text):
        return FileKind.TILED_MAP
    with suppress(msgspec.DecodeError, RecursionError):
        return kind_of_document(msgspec.json.decode(text, type=dict[str, msgspec.Raw]))

    is_text = "\0" not in text
    if is_text and not text.lstrip().startswith("{") and registry.is_fleet_list(data):
        return FileKind.FLEET_LIST
    return _foreign_kind(data, _LEAST_CONFIDENCE_FOR_TEXT if is_text else 0)


def _foreign_kind(data: bytes, least_confidence: float) -> FileKind | None:
    """Return the kind of a file that another program made, judged by its magic bytes."""
    try:
        matches = puremagic.magic_string(data)
    except (puremagic.PureError, ValueError):  # An empty file raises ValueError.
        return None

    kinds = (
        kind
        for match in matches
        for media_type, kind in _BY_MEDIA_TYPE.items()
        if match.confidence >= least_confidence and match.mime_type.startswith(media_type)
    )
    kind = next(kinds, None)
    return _kind_of_archive(data) if kind is FileKind.ARCHIVE else kind


def _kind_of_archive(data: bytes) -> FileKind:
    """Return what an archive is by the names in it, since office files are zip archives too."""
    try:
        names = ZipFile(BytesIO(data)).namelist()
    except (BadZipFile, NotImplementedError, ValueError):
        return FileKind.ARCHIVE
    return next((kind for name, kind in _BY_ZIP_MEMBER.items() if name in names), FileKind.ARCHIVE)
