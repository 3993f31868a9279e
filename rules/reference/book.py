"""Renders a game's rule page from its templates."""

from dataclasses import dataclass, field
from functools import cache

import msgspec
from django.template.loader import render_to_string

from rules.core.reference import Provenance, Reference
from rules.core.refusals import Rule
from rules.registry import GAMES


@dataclass(frozen=True)
class Chapter:
    """A heading of the rule page, with the rules under it."""

    anchor: str
    title: str
    rules: list[Rule] = field(default_factory=list)


@dataclass(frozen=True)
class Book:
    """A game's rendered rule page, with its table of contents."""

    reference: Reference
    text: str
    contents: list[Chapter]
    script_data: object
    sections: dict[str, str]
    """Each rule's markup below its heading, by its id."""

    @property
    def draws_on_the_game(self) -> bool:
        """Return whether any rule comes from the published game and not from its source text."""
        return f'class="mark {Provenance.GAME}"' in self.text

    @property
    def needs_a_script(self) -> bool:
        """Return whether the page has a diagram or a try-it form."""
        return "data-diagram=" in self.text or "data-ask=" in self.text


@cache
def book_of(game_id: str) -> Book:
    """Render a game's rule page.

    Each heading adds itself to `contents` as it is rendered, so the two cannot disagree.
    """
    reference = GAMES[game_id].reference()
    contents: list[Chapter] = []
    sections: dict[str, str] = {}
    context = {"reference": reference, "n": reference.numbers}
    context |= {"contents": contents, "sections": sections}
    text = render_to_string(f"reference/{game_id}/book.html", context)

    scenes = {
        name: [panel.scene for panel in diagram.panels]
        for name, diagram in reference.diagrams.items()
    }
    script_data = msgspec.to_builtins({"scenes": scenes, "kit": reference.kit})
    return Book(reference, text, contents, script_data, sections)
