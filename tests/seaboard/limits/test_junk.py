"""A file within the limit on size cannot fill memory, and a sound one is still read."""

import json

import pytest

from rules.core.refusals import Refusal
from seaboard.library.files import LARGEST_FILE
from seaboard.transfer.importer import validate_import
from seaboard.transfer.reading import read_export
from tests.support.limits.attempts import saved, with_value
from tests.support.limits.junk import SOME_JUNK

PADDING = " " * LARGEST_FILE
"""It makes an export too large to be read whole."""


@pytest.mark.slow
@pytest.mark.parametrize("junk", SOME_JUNK, ids=lambda junk: junk.name)
def test_junk_is_refused_under_a_cap_on_memory(rig, junk):
    rig.lower({})

    assert junk.refusal(rig)


@pytest.mark.parametrize("padding", ["", PADDING], ids=["small", "large"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_is_read_as_an_editor_saves_it(encoding, padding):
    file = saved("voyage")
    file["room"]["notes"] = "Sirène \N{ANCHOR}"
    text = json.dumps(file, indent=2, ensure_ascii=False).replace("\n", "\r\n") + padding

    assert validate_import(read_export(text.encode(encoding))).room.notes == "Sirène \N{ANCHOR}"


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 3, "newer Seaboard"),
        ("room.host", "Gwen", r"“Gwen” will not do.* at `\$.room.host`"),
        ("scenes.0.number", "one", r"Give a whole number - at `\$.scenes\[0\].number`"),
        ("scenes.0.state.fields.turn", b"1e999", "too many digits"),
        ("logs.gm.0.entry.text", b'"\xe9"', "UTF-8"),
        ("logs.gm.0.entry.text", b'"Ahoy",', "not valid JSON"),
    ],
)
def test_a_fault_in_a_large_export_is_named(path, value, cause):
    with pytest.raises(Refusal, match=cause):
        validate_import(read_export(with_value(saved("wsim"), path, value) + PADDING.encode()))
