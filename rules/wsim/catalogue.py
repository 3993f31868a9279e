"""The ships of data/ships.csv, for scenarios to name."""

from rules.wsim.ship import Build
from rules.wsim.tables import rows
from rules.wsim.terms import Quality


def _sections(text: str) -> tuple[int, ...]:
    return tuple(int(squares) for squares in text.split("-"))


def _build(row: dict[str, str]) -> Build:
    return Build(
        rate=int(row["rate"]),
        ship_class=int(row["class"]),
        quality=Quality(row["crew_quality"]),
        battle_speed=int(row["battle_speed"]),
        full_speed=int(row["full_speed"]),
        turning=int(row["turning"]),
        hull=int(row["hull"]),
        crew=_sections(row["crew"]),
        guns=int(row["guns"]),
        carronades=int(row["carronades"]),
        rigging=_sections(row["rigging"]),
        points=int(row["points"]),
    )


CATALOGUE = {f"{row['engagement']}/{row['name']}": _build(row) for row in rows("ships")}
