"""What the reference's figures share, in any game that is played on hexes."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.hexes import Hex


class Wash(Struct, frozen=True):
    hexes: Sequence[Hex]
    tint: str


class Note(Struct, frozen=True):
    at: Hex
    text: str
    kind: str = "label"
