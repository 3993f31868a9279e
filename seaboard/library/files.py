"""The one reader of the files that people bring: scenarios, ship designs and fleet lists."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import msgspec
from msgspec import Struct

from rules import registry
from rules.core.contract import Shipyard
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario
from rules.core.structs import parse_file
from seaboard.errors import TooLarge
from seaboard.library.file_kinds import FileKind, expecting
from seaboard.library.json_syntax import cause_of, syntax_fault
from seaboard.library.messages import count_containers, is_deeper_than

LARGEST_FILE = 1024 * 1024
TOO_LARGE = "That file is too large: the limit is 1 MB."
DEEPEST_FILE = 64
MOST_CONTAINERS = 200_000
"""The limit on lists and objects. Each takes up to 200 bytes, and no valid file has more."""

_LARGEST_EXACT = 2**53
_OPENING_BRACE = re.compile(rb"[^!-~]*\{")
"""The start of a JSON object, after any spaces, byte-order mark and zeros of UTF-16."""

Document = dict[str, Any]


class DesignFile(NamedTuple):
    """A ship design, and the shipyard of the game that it is for."""

    shipyard: Shipyard[Any]
    design: Struct


def read_bytes(path: Path) -> bytes:
    """Return a file's bytes, reading no more than it takes to know that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def is_json(path: Path, data: bytes) -> bool:
    """Return whether a file is meant to be JSON, judged by its name or its opening brace.

    Broken JSON is therefore still refused as JSON.
    """
    return path.suffix.lower().startswith(".json") or bool(_OPENING_BRACE.match(data))


def read_scenario(data: bytes, allow_repeats: bool = False) -> Scenario:
    """Return the scenario in a file. If the file is of another kind, the refusal says which."""
    with expecting(data, FileKind.SCENARIO):
        return scenario_from(read_document(data, allow_repeats))


def read_design(data: bytes) -> DesignFile:
    """Return the ship design in a file. If the file is of another kind, the refusal says which."""
    with expecting(data, FileKind.DESIGN):
        return design_from(read_document(data))


def read_fleet_list(data: bytes) -> registry.FleetList:
    """Return the fleet list in a file. If the file is of another kind, the refusal says which."""
    with expecting(data, FileKind.FLEET_LIST):
        return fleet_list_from(data)


def fleet_list_from(data: bytes) -> registry.FleetList:
    """Return the fleet list in a CSV file, without trying to recognise any other kind."""
    _check_size(data)
    if _OPENING_BRACE.match(data):
        raise Malformed("That looks like JSON. A fleet list is CSV, saved from a spreadsheet.")
    return registry.read_fleet_list(data)


def read_document(data: bytes, allow_repeats: bool = False) -> Document:
    """Return the JSON object in a file of up to 1 MB, as plain data."""
    _check_size(data)
    document = parse_json(data, allow_repeats)
    if not isinstance(document, dict):
        raise Malformed("That file must hold one JSON object, in braces.")
    return document


def scenario_from(document: Document) -> Scenario:
    """Return the validated scenario in a file's JSON."""
    return registry.read_scenario(plain_json(document))


def design_from(document: Document) -> DesignFile:
    """Return the design in a file's JSON. It may be over its budgets."""
    ruleset = document.get("ruleset", registry.FIRST_SHIPYARD)
    if not isinstance(ruleset, str) or ruleset not in registry.SHIPYARDS:
        raise Malformed(f"A design's `ruleset` must be {' or '.join(registry.SHIPYARDS)}.")

    shipyard = registry.SHIPYARDS[ruleset]
    design = parse_file(msgspec.json.decode(plain_json(document)), shipyard.design_type, "design")
    return DesignFile(shipyard, design)


def _check_size(data: bytes) -> None:
    """Refuse a file of more than 1 MB."""
    if len(data) > LARGEST_FILE:
        raise TooLarge(TOO_LARGE)


def parse_json(data: bytes, allow_repeats: bool) -> object:
    """Return a file's JSON as plain data, or refuse it with the line and column of its fault.

    The file may be in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. A key that is
    given twice in one object is refused, unless `allow_repeats` is set.
    """
    _check_containers(data, "That file")
    with refusing_bad_json():
        gather = None if allow_repeats else _dict_without_repeats
        document = json.loads(
            data,
            object_pairs_hook=gather,
            parse_float=_parse_float,
            parse_constant=_reject_constant,
        )
    _check_depth(document, data)
    return document


def decode_json(data: bytes, called: str) -> Any:
    """Return a piece of UTF-8 JSON as plain data.

    It is quicker than `parse_json`, but a refusal gives no line. `called` names the piece in one.
    """
    _check_containers(data, f"The {called}")
    with refusing_bad_json():
        piece = _DECODER.decode(data)
    _check_depth(piece, data)
    return piece


@contextmanager
def refusing_bad_json() -> Iterator[None]:
    """Turn the errors of `json` and of msgspec's decoder into refusals that name the cause."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise Malformed("That file is not Unicode text. Save it as UTF-8.") from error
    except json.JSONDecodeError as error:
        raise Malformed(f"That file is not valid JSON at {syntax_fault(error)}.") from error
    except RecursionError:
        raise _too_deep() from None
    except msgspec.ValidationError as error:  # With no type to fit, only a number can be invalid.
        raise _too_many_digits() from error
    except msgspec.DecodeError as error:
        raise Malformed(f"That file is not valid JSON: {cause_of(error)}.") from error
    except ValueError as error:
        raise _too_many_digits() from error


def _check_containers(data: bytes, subject: str) -> None:
    """Refuse JSON that has too many lists and objects. `subject` begins the message."""
    if count_containers(data) > MOST_CONTAINERS:
        limit = f"the limit is {MOST_CONTAINERS:,}"
        raise TooLarge(f"{subject} holds too many lists and objects: {limit}.")


def _check_depth(document: object, data: bytes) -> None:
    """Refuse a document that is nested too deeply. `data` is the JSON that it was read from."""
    if count_containers(data) > DEEPEST_FILE and is_deeper_than(DEEPEST_FILE, document):
        raise _too_deep()


def _dict_without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    """Return an object's pairs as a dict, or refuse a key that is given twice.

    Otherwise the last value would silently win, and an area's first armor would be lost.
    """
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise Malformed(
            f"That file gives `{ascii(name[:40])[1:-1]}` twice in one object. Keep one."
        )
    return fields


def _reject_constant(word: str) -> NoReturn:
    """Refuse `NaN` or `Infinity`, which Python's `json` would accept."""
    raise Malformed(f"That file holds `{word}`, which is not a number.")


def plain_json(document: Document) -> bytes:
    """Return a document as JSON with whole numbers, less the `$schema` for its author's editor."""
    fields = dict(document)
    if isinstance(fields.get("$schema"), str):
        del fields["$schema"]
    try:
        return msgspec.json.encode(_DECODER.decode(msgspec.json.encode(fields)))
    except UnicodeEncodeError as error:
        raise Malformed("That file holds half of a Unicode character.") from error


def _parse_float(given: str) -> int | float:
    """Return a number, as an int if it is whole.

    To JSON and its schemas, `1.0` is as whole as `1`.
    """
    value = float(given)
    if abs(value) > _LARGEST_EXACT:
        raise _too_many_digits()
    return int(value) if value.is_integer() else value


_DECODER = msgspec.json.Decoder(float_hook=_parse_float)


def _too_many_digits() -> Malformed:
    return Malformed("That file holds a number with too many digits.")


def _too_deep() -> Malformed:
    return Malformed(f"That file is nested too deeply: the limit is {DEEPEST_FILE} levels.")
