"""Finding rules by their words."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from html import unescape
from itertools import pairwise

from rules.core.contract import AnyGame
from rules.reference.book import book_of
from rules.registry import GAMES

LONGEST_QUERY = 80

_EXCERPT = 170
_LEAD_IN = 50
_IN_A_TITLE = 20
_ASIDE = re.compile(r'<span class="mark .*?</span>|<figure class="diagram.*?</figure>', re.DOTALL)
_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|code)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")


@dataclass(frozen=True)
class Entry:
    game: AnyGame
    anchor: str
    title: str
    text: str


@dataclass(frozen=True)
class Found:
    entry: Entry
    excerpt: list[str]
    """Every second piece is a word that was looked for."""


def search(query: str, first: str = "") -> list[Found]:
    """The entries that have every word: those of the `first` game, then the others, best first."""
    words = re.findall(r"\w+", _folded(query[:LONGEST_QUERY]))
    if not words:
        return []

    stems = [_pattern(word) for word in words]
    scored = [(_score(entry, stems), entry) for game in GAMES for entry in _entries(game)]
    scored.sort(key=lambda pair: (pair[1].game.id != first, -pair[0]))
    return [Found(entry, _excerpt(entry.text, stems)) for score, entry in scored if score]


def _pattern(word: str) -> str:
    """So that "raking" finds "rake" and "raked", but "in" does not find "initiative"."""
    return rf"\b{_ENDING.sub('', word)}\w*" if len(word) > 2 else rf"\b{word}\b"


@cache
def _entries(game_id: str) -> list[Entry]:
    book = book_of(game_id)
    return [
        Entry(GAMES[game_id], rule.id, rule.title, _plain(book.sections[rule.id]))
        for chapter in book.contents
        for rule in chapter.rules
    ]


def _plain(markup: str) -> str:
    text = _TAG.sub(" ", _INLINE_TAG.sub("", _ASIDE.sub("", markup)))
    return " ".join(unescape(text).split())


def _folded(text: str) -> str:
    """Without capitals or accents, and letter for letter, so that places in it are the text's."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in text)


_folded_once = cache(_folded)
"""For the books' own text, of which there is only so much."""


def _score(entry: Entry, stems: list[str]) -> int:
    """0 unless it has every word. The words together, as a phrase, count again."""
    title, text = _folded_once(entry.title), _folded_once(entry.text)

    def count(pattern: str) -> int:
        in_text = min(len(re.findall(pattern, text)), _IN_A_TITLE // 2)
        return _IN_A_TITLE * bool(re.search(pattern, title)) + in_text

    counts = [count(stem) for stem in stems]
    return sum(counts) + _IN_A_TITLE * count(_phrase(stems)) if all(counts) else 0


def _phrase(stems: list[str]) -> str:
    return r"\W+".join(stems)


def _excerpt(text: str, stems: list[str]) -> list[str]:
    folded = _folded_once(text)
    first = re.search(_phrase(stems), folded) or re.search(max(stems, key=len), folded)
    start = text.rfind(" ", 0, max(first.start() - _LEAD_IN, 0)) + 1 if first else 0
    end = f"{text} ".find(" ", min(start + _EXCERPT, len(text)))

    hits = re.compile("|".join(stems)).finditer(folded, start, end)
    cuts = [start, *(place for hit in hits for place in hit.span()), end]
    pieces = [text[one:other] for one, other in pairwise(cuts)]
    pieces[0] = "…" * (start > 0) + pieces[0]
    pieces[-1] += "…" * (end < len(text))
    return pieces
