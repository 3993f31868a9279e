"""A game's reference, set from its templates."""

from dataclasses import dataclass, field
from functools import cache

import msgspec
from django.template.loader import render_to_string

from rules.core.reference import Provenance, Reference
from rules.core.refusals import Rule
from rules.registry import GAMES


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: str
    rules: list[Rule] = field(default_factory=list)


@dataclass(frozen=True)
class Book:
    reference: Reference
    text: str
    contents: list[Chapter]
    script_data: object
    sections: dict[str, str]
    """Each rule's markup below its heading, by its id."""

    @property
    def draws_on_the_game(self) -> bool:
        """Some sources are the whole of their game, and then that mark needs no explaining."""
        return f'class="mark {Provenance.GAME}"' in self.text

    @property
    def needs_a_script(self) -> bool:
        return "data-diagram=" in self.text or "data-ask=" in self.text


@cache
def book_of(game_id: str) -> Book:
    """Each heading enters itself in `contents` as it is set, so the two cannot disagree."""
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
