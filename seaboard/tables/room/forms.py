"""What a GM can overrule, described for the page's one form."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.forms import Field, fields_of
from rules.core.gm.controls import Form, GmControl
from seaboard.tables.room.table import Scene


class PieceForms(Struct, omit_defaults=True):
    title: str
    fields: list[Field]
    present: dict[str, Form]
    blank: Form | None = None
    removable: bool = False


def forms_of(scene: Scene) -> dict[str, PieceForms]:
    return {name: _forms(piece, scene.state) for name, piece in scene.game.gm_controls.items()}


def _forms(piece: GmControl[Struct, Form], state: Struct) -> PieceForms:
    listed = piece.choices(state) if piece.choices else {}
    fields = [
        replace(field, kind="choice", choices=tuple(listed[field.name].items()))
        if field.name in listed
        else field
        for field in fields_of(piece.form)
    ]
    blank = piece.blank(state) if piece.blank else None
    return PieceForms(piece.title, fields, dict(piece.read(state)), blank, bool(piece.remove))
