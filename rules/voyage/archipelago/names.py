"""Makes names from parts."""

from collections.abc import Sequence
from random import Random

from rules.voyage.archipelago import words


class Namer:
    """It never gives a name twice, nor uses a word again until it has used them all."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._given: set[str] = set()
        self._unused: dict[str, list[str]] = {part: [] for part in words.PARTS}

    def name(self, forms: Sequence[str]) -> str:
        while True:
            form = self._chance.choice(forms)
            name = form.format_map({part: self._word(part) for part in words.PARTS if part in form})
            if id_of(name) not in self._given:
                self._given.add(id_of(name))
                return name

    def _word(self, part: str) -> str:
        unused = self._unused[part]
        if not unused:
            unused += words.PARTS[part]
            self._chance.shuffle(unused)
        return unused.pop()


def id_of(name: str) -> str:
    return name.lower().replace("'", "").replace(" ", "-")
