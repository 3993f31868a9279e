"""The names of places: the parts that they are made of, and the forms that each kind takes."""

from collections.abc import Sequence
from random import Random

_THINGS = """
    Gannet Petrel Fulmar Curlew Puffin Cormorant Heron Plover Skua Tern Kittiwake Raven Osprey
    Shearwater Dunlin Otter Seal Walrus Grampus Porpoise Turtle Herring Mackerel Conger Lamprey
    Limpet Cockle Whelk Oyster Cuttle Urchin Samphire Thrift Bracken Gorse Heather Juniper Sorrel
    Tamarisk Yarrow Teasel Bramble Fennel Saffron Nutmeg Pepper Indigo Amber Flint Slate Pumice
    Copper Pewter Garnet Chalk Cinder Tallow Marrow Candle Lantern Anvil Kettle Thimble Spindle
    Capstan Halyard Oakum Fathom Ballast Grapnel Harpoon Cutlass Farthing Shilling Gallows Barley
    Thunder Winter Harvest Ember Brine Spindrift Antler Sickle Bellows Tinder Mitre Tabor
"""
_MOODS = """
    Sorrow Mercy Patience Plenty Fortune Solace Folly Regret Tempest Vigil Respite Providence
    Penance Promise Delay Dismay Rumour Refuge Parting Longing Hardship Welcome Content Defiance
    Silence Hunger Slumber Reckoning Tidings Mischief Candour Ransom Errand Amends Caprice Omen
"""
_FOLK = """
    Widow Pilot Bosun Cooper Hermit Pilgrim Smuggler Wrecker Tinker Beggar Abbot Friar Giant
    Mermaid Drover Purser Piper Whaler Chandler Castaway Shepherd Witch Miser Ferryman
"""
_LOOKS = """
    Black White Grey Red Green Golden Long Crooked Broken Hollow Lonely Bitter Cold Windy Misty
    Weeping Sleeping Whistling Burnt Ragged Barren Bonny Far Lost Silent Shining Hungry Wild
"""
_ROOTS = """
    Ald Ask Bram Brin Cald Carn Dorn Drum Eld Esk Farr Fen Garr Grim Hald Harr Hest Isk Kell Kirr
    Lang Lorn Marl Morr Norr Oll Orm Pell Quar Ravn Roth Sall Skell Storn Tarn Thorn Ulv Varr Wend
"""

PARTS = {
    "thing": _THINGS.split(),
    "mood": _MOODS.split(),
    "folk": _FOLK.split(),
    "look": _LOOKS.split(),
    "root": _ROOTS.split(),
}

PORTS = (
    "Port {thing}",
    "Port {mood}",
    "{thing} Haven",
    "{thing} Quay",
    "{mood} Harbour",
    "{folk}'s Landing",
    "{folk}'s Rest",
    "{root}wick",
    "{root}mouth",
)
CAPES = ("Cape {mood}", "Cape {thing}", "Point {mood}", "{thing} Ness", "{folk}'s Point")
PEAKS = ("Mount {mood}", "{thing} Head", "{look} Tor", "{thing} Crag", "The {folk}'s Seat")
LIGHTS = ("{thing} Light", "{mood} Light", "{look} Beacon", "The {folk}'s Lamp")
ISLANDS = (
    "{thing} Island",
    "{look} Island",
    "Isle of {mood}",
    "Great {root}ay",
    "{root}ay",
    "{root}ey",
    "{root}mark",
)
ISLETS = (
    "{thing} Holm",
    "{thing} Cay",
    "{thing} Isle",
    "{thing} Skerry",
    "{look} Rock",
    "{folk}'s Isle",
    "{root}holm",
    "The {folk}",
)


class Namer:
    """Makes names. It never gives one twice, nor uses a word again until it has used them all."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._used_ids: set[str] = set()
        self._unused: dict[str, list[str]] = {part: [] for part in PARTS}

    def name(self, forms: Sequence[str]) -> str:
        """Return a new name in one of some forms."""
        while True:
            form = self._rng.choice(forms)
            name = form.format_map({part: self._word(part) for part in PARTS if part in form})
            if id_of(name) not in self._used_ids:
                self._used_ids.add(id_of(name))
                return name

    def _word(self, part: str) -> str:
        unused = self._unused[part]
        if not unused:
            unused += PARTS[part]
            self._rng.shuffle(unused)
        return unused.pop()


def id_of(name: str) -> str:
    """Return the id of the place that has a name."""
    return name.lower().replace("'", "").replace(" ", "-")
