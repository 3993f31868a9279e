"""The ships of data/ships.csv, for scenarios to name."""

from rules.wsim.fleet_list import read_fleet_list
from rules.wsim.tables import DATA

SHIPS = read_fleet_list((DATA / "ships.csv").read_bytes()).ships
CATALOGUE = {f"{ship.engagement}/{ship.name}": ship.build for ship in SHIPS}
