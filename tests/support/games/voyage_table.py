"""A voyage on a real server, on a sea that its GM has painted empty."""

from tests.support.client import Seat

START = (10, 20)
SEED = 5


class VoyageTable:
    """Gwen is the GM and Sam watches. Ann has the first side, and Bob the last."""

    def __init__(self, server, scenario="voyage/first-voyage", width=40, start=START):
        self.start = start
        self.gm = Seat.host(server, scenario=scenario, seed=SEED)
        self.ann, self.bob = self.gm.invite("Ann"), self.gm.invite("Bob")
        self.sam = self.gm.invite("Sam", "spectator")

        sides = self.gm.view["sides"]
        self.gm.do("give_side", side=sides[0]["id"], to=2)
        self.gm.do("give_side", side=sides[-1]["id"], to=3)
        self.gm.do("set_options", options={"aim": False})
        self._empty_the_sea(width)

    def _empty_the_sea(self, width):
        self.gm.do("new_sea", width=width, height=40, land=1, seed=1)
        self.gm.do("paint", terrain=".", squares=[[x, y] for x in range(width) for y in range(40)])
        for ship in self.gm.view["game"]["truth"]["hulls"]:
            self.gm.do("place_ship", ship=ship, square=self.start)

    def square(self, east, south):
        """Return the square of the map that lies this far from the start."""
        return [self.start[0] + east, self.start[1] + south]

    def paint(self, terrain, *offsets):
        self.gm.do("paint", terrain=terrain, squares=[self.square(*each) for each in offsets])

    def ship(self, ship_id="petrel"):
        """Return a ship as her side knows her, from the GM's view."""
        accounts = self.gm.view["game"]["accounts"].values()
        return next(each["ships"][ship_id] for each in accounts if ship_id in each["ships"])


def for_a_day(direction):
    return {"course": [{"direction": direction, "days": 1}]}
