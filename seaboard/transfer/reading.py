"""Decodes an exported file's bytes into structs.

Each chunk that has no fixed shape stays raw until it is needed. So a bad file is refused at its
first bad chunk, with the rest still unread.
"""

import json
from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from rules.core.parsing.error_messages import describe_error
from rules.core.refusals import Malformed
from rules.core.structs import parse_file
from seaboard.errors import TooLarge
from seaboard.library import files
from seaboard.library.file_kinds import FileKind, expecting
from seaboard.tables.domain.room import Room
from seaboard.tables.storage.sizes import LARGEST_TABLE, MEGABYTES
from seaboard.transfer import limits
from seaboard.transfer.format import FORMAT, Logs, SavedTurn, SceneDice, as_raw
from seaboard.transfer.logs import describe_entry, parse_heading

TOO_LARGE = f"That file is too large: the limit for a table is {MEGABYTES} MB."

_NULL = Raw(b"null")


class RawScene(SceneDice, kw_only=True):
    """A `SavedScene`, with its scenario, options and states unread."""

    started: bool
    scenario: Raw
    options: Raw
    state: Raw
    turns: list[SavedTurn]


@dataclass(frozen=True)
class ReadTable:
    """A whole table as it has been read from a file, with its states still raw."""

    room: Room
    logs: Logs
    scenes: list[RawScene]
    parts: list[Raw]


@dataclass(frozen=True)
class ReadRecord:
    """As much of a record as the check of its dice needs."""

    logs: Logs
    scenes: list[SceneDice]


class _Label(Struct):
    seaboard: Raw = _NULL
    format: Raw = _NULL


class _RawTable(Struct):
    title: str
    room: Raw
    logs: Logs
    scenes: Annotated[list[RawScene], Meta(min_length=1)]
    parts: list[Raw]


class _RawRecord(Struct):
    title: str
    logs: Logs
    scenes: list[SceneDice]


class _WithRoom(Struct):
    """A wrapper that makes the place of a fault in the room begin with `$.room`."""

    room: Room


def open_export(path: Path) -> ReadTable | ReadRecord:
    """Return the table or the record in the file at a path."""
    if (size := path.stat().st_size) > LARGEST_TABLE:
        raise TooLarge(TOO_LARGE)
    with path.open("rb") as file:
        return read_export(file.read(size or LARGEST_TABLE + 1))  # A pipe has no size.


def read_export(data: bytes) -> ReadTable | ReadRecord:
    """Return the table or the record in a file. If it is another kind, the refusal says which."""
    with expecting(data, FileKind.TABLE, FileKind.RECORD), files.refusing_bad_json():
        return _parse_export(data)


def read_chunk(raw: Raw, called: str) -> Any:
    """Return a raw chunk of a file as plain data."""
    data = bytes(raw)
    limits.check_chunk(data, called)
    return files.decode_json(data, called)


def _parse_export(data: bytes) -> ReadTable | ReadRecord:
    """Check a file's size and its counts, and then decode it."""
    if len(data) > LARGEST_TABLE:
        raise TooLarge(TOO_LARGE)

    # A small file can safely be read whole, which lets a refusal give a line or quote a value.
    document = None
    if len(data) <= files.LARGEST_FILE:
        document = files.parse_json(data, allow_repeats=False)
    text = files.plain_json(document) if isinstance(document, dict) else _as_utf8(data)

    kind = _file_type(text)
    try:
        limits.check_lists(text)
        file: _RawTable | _RawRecord = msgspec.json.decode(text, type=kind)
    except msgspec.ValidationError as error:
        cause = describe_error(error, document, kind, file="export")
        raise Malformed(f"That is not a valid export: {cause}.") from error

    if isinstance(file, _RawRecord):
        return ReadRecord(_checked(file.logs), file.scenes)
    room = parse_file({"room": read_chunk(file.room, "room")}, _WithRoom, "export").room
    return ReadTable(room, _checked(file.logs), file.scenes, file.parts)


def _as_utf8(data: bytes) -> bytes | memoryview:
    """Return JSON in UTF-8 with no byte-order mark, without copying it if that can be avoided."""
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return memoryview(data)[len(BOM_UTF8) * data.startswith(BOM_UTF8) :]
    return data.decode(encoding).encode()


def _file_type(text: bytes | memoryview) -> type[_RawTable | _RawRecord]:
    """Return the struct for a file, by its `seaboard` and `format` fields."""
    try:
        label = msgspec.json.decode(text, type=_Label)
    except msgspec.ValidationError:
        label = _Label()

    tag = read_chunk(label.seaboard, "field `seaboard`")
    if tag == "damaged":
        raise Malformed(
            "That file holds the stored rows of a damaged table that had no sound turn, "
            "so it cannot be played on or shown."
        )
    if tag not in ("table", "record"):
        raise Malformed("That file is not a table that Seaboard has exported.")

    version = read_chunk(label.format, "field `format`")
    if isinstance(version, int) and version > FORMAT:
        raise Malformed("That file was exported by a newer Seaboard. Upgrade this one to open it.")
    if version not in range(1, FORMAT + 1):
        raise Malformed(f"An exported table's `format` must be from 1 to {FORMAT}.")
    return _RawTable if tag == "table" else _RawRecord


def _checked(logs: Logs) -> Logs:
    """Check each entry's heading, and return the logs with each entry as we would write it."""
    for name, log in logs.items():
        for position, line in enumerate(log, 1):
            entry = read_chunk(line.entry, describe_entry(name, position))
            parse_heading(name, position, entry)
            if (tidy := as_raw(entry)) != line.entry:  # Otherwise it shares the file's memory.
                line.entry = tidy
    return logs
