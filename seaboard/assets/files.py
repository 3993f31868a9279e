"""Reads the scripts, styles and pictures, and works out their edition.

The edition is a hash of them all.
"""

import gzip
import mimetypes
import re
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from seaboard.assets.css_nesting import flatten_css

# A wheel carries templates/ and static/ inside the package. A checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parents[1]
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

_CSS_IMPORT = re.compile(rb'^@import "([\w./-]+\.css)";', re.MULTILINE)
_TYPES = mimetypes.MimeTypes()
"""Python's own table of types. The system's may call a script plain text, which will not run."""


@dataclass(frozen=True)
class Asset:
    """A static file, or a bundle of scripts, held in memory."""

    name: str
    source: bytes

    @cached_property
    def body(self) -> bytes:
        """Return what a browser is sent, which for a style sheet has no nested rules."""
        is_sheet = self.name.endswith(".css")
        return flatten_css(self.source.decode()).encode() if is_sheet else self.source

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)

    @cached_property
    def content_type(self) -> str:
        return _TYPES.guess_type(self.name)[0] or "application/octet-stream"


def static_files() -> dict[str, Path]:
    """Return where each static file is on disk, by its path under `static/`."""
    folder = ROOT / "static"
    return {file.relative_to(folder).as_posix(): file for file in folder.rglob("[!.]*.*")}


@cache
def assets() -> dict[str, Asset]:
    """Return every static file, by its path under `static/`.

    They are read once, unless `reloading.py` clears the cache.
    """
    files = sorted(static_files().items())
    return {name: Asset(name, _read_with_imports(file)) for name, file in files}


def _read_with_imports(file: Path) -> bytes:
    """Return a file's bytes, with each `@import` of a style sheet replaced by that sheet.

    This saves a request for each. A `url()` is not rewritten, so a sheet that has one must be as
    deep in the tree as the sheet that imports it.
    """
    return _CSS_IMPORT.sub(
        lambda found: _read_with_imports(file.parent / found[1].decode()), file.read_bytes()
    )


@cache
def edition() -> str:
    """Return a short hash of every static file.

    It is part of every asset's address, so a browser may cache each for ever.
    """
    everything = b"\0".join(each.name.encode() + each.source for each in assets().values())
    return sha256(everything).hexdigest()[:8]
