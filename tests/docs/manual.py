"""The README and docs/, read as Markdown."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_FENCED = r"^```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^```$"
_INDENTED = r"(?<=\n\n)(?P<indented>(?: {4}.*\n|\n(?= {4}))+)"
_BLOCK = re.compile(f"{_FENCED}|{_INDENTED}", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    page: Path
    language: str
    """The language named on its fence, or empty if the block is only indented."""
    text: str

    @property
    def commands(self):
        """Return the shell commands, each on one line and without its comment.

        If the block begins with a `$` prompt, its lines without one are output, and are left out.
        """
        lines = re.sub(r"\s*\\\n\s*", " ", self.text).splitlines()
        if lines[0].startswith("$ "):
            lines = [line[2:] for line in lines if line.startswith("$ ")]
        return [re.sub(r"\s+# .*", "", line) for line in lines if line]


def page(name):
    return ROOT / name if name == "README.md" else ROOT / "docs" / name


def name_of(page):
    """Return the name that `page` takes, such as `playing/table.md`."""
    return page.relative_to(ROOT).as_posix().removeprefix("docs/")


def blocks(page):
    return [
        Block(page, found["language"] or "", textwrap.dedent(found["fenced"] or found["indented"]))
        for found in _BLOCK.finditer(page.read_text("utf-8"))
    ]


def prose(page):
    return _BLOCK.sub("", page.read_text("utf-8"))


def block(name, opening):
    """Return the one block on a page that begins with `opening`."""
    (found,) = (each for each in blocks(page(name)) if each.text.startswith(opening))
    return found
