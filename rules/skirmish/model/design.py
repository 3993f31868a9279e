"""What a ship is built as: the figures on her form, and the stock ships."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.core.gm.controls import Form
from rules.skirmish.model.enums import Arc, Crew, Gun, Hull, Thickness
from rules.skirmish.model.tables import DATA, HULL_BONUS, TOUGHNESS

BEST_COMMANDER = 4

CommanderBonus = Annotated[int, Meta(ge=0, le=BEST_COMMANDER)]
BaseManeuverability = Annotated[int, Meta(ge=1, le=16)]
Speed = Annotated[int, Meta(ge=5, le=200)]
_Guns = Annotated[int, Meta(ge=0, le=60)]
_OARED = Meta(title="Oared", description="The wind only makes her drift.")


class Design(Form, kw_only=True):
    """A ship's figures, which only her own side knows."""

    hull: Annotated[Hull, Meta(title="Hull")] = Hull.FRIGATE
    thickness: Annotated[Thickness, Meta(title="Planking")] = Thickness.PLAIN
    speed: Annotated[Speed, Meta(title="Speed, ft")]
    maneuverability: Annotated[BaseManeuverability, Meta(title="Base Maneuverability")]
    crew: Annotated[Crew, Meta(title="Crew")] = Crew.AVERAGE
    commander: Annotated[CommanderBonus, Meta(title="Commander Bonus")] = 0
    length: Annotated[int, Meta(ge=10, le=200, title="Length, ft")] = 50
    beam: Annotated[int, Meta(ge=4, le=60, title="Beam, ft")] = 15
    fore_guns: Annotated[_Guns, Meta(title="Fore guns")] = 0
    fore_kind: Annotated[Gun, Meta(title="Fore kind")] = Gun.SMALL
    aft_guns: Annotated[_Guns, Meta(title="Aft guns")] = 0
    aft_kind: Annotated[Gun, Meta(title="Aft kind")] = Gun.SMALL
    port_guns: Annotated[_Guns, Meta(title="Port guns")] = 0
    port_kind: Annotated[Gun, Meta(title="Port kind")] = Gun.SMALL
    starboard_guns: Annotated[_Guns, Meta(title="Starboard guns")] = 0
    starboard_kind: Annotated[Gun, Meta(title="Starboard kind")] = Gun.SMALL
    oared: Annotated[bool, _OARED] = False

    def __post_init__(self) -> None:
        if self.beam > self.length:
            raise ValueError("Her `beam` cannot be more than her `length`")

    @property
    def base_toughness(self) -> int:
        """Return the Toughness of her kind of hull, with plain planking."""
        return TOUGHNESS[self.hull]

    @property
    def hull_bonus(self) -> int:
        """Return what her planking adds to her Toughness."""
        return HULL_BONUS[self.thickness]

    def guns(self, arc: Arc) -> int:
        """Return the number of guns that she is built with in an arc."""
        count: int = getattr(self, f"{arc}_guns")
        return count

    def kind(self, arc: Arc) -> Gun:
        """Return the kind of gun that she mounts in an arc."""
        kind: Gun = getattr(self, f"{arc}_kind")
        return kind


class StockShip(Struct, frozen=True):
    """A design that comes with the game, and its name."""

    name: str
    design: Design


STOCK = msgspec.json.decode((DATA / "stock.json").read_bytes(), type=dict[str, StockShip])
