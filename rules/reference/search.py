"""Finds rules by their words, whatever a word's ending, case, accents or spelling."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from html import unescape
from itertools import pairwise, takewhile
from typing import NamedTuple

import snowballstemmer

from rules.core.contract import AnyGame
from rules.reference.book import book_of
from rules.registry import GAMES

_TO_AMERICAN = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w{3})our", "or"),  # armour, but not four
        (r"(?<=\w\w[bgtv])r(?:e|(?=ed$|ing$))(?=s?$|ed$|ing$)", "er"),  # centre, calibre
        (r"(?<=\w{3})ence(?=s?$|less)", "ense"),  # defence
        (r"(?<=\w{3}[iy])s(?=e|ing|ation)", "z"),  # capsise, analyse
        (r"oeuv", "euv"),  # manoeuvre
        (r"(?<=\w{3})ogue", "og"),  # catalogue
        (r"draught", "draft"),
        (r"^grey", "gray"),
    )
]
"""Both the rules and the query pass through these, so a word that is respelt wrongly still matches.

The stemmer itself makes one word of "signalled" and "signaled".
"""


def fold_accents(word: str) -> str:
    """Return the word without capitals or accents."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=10_000)
def stem_of(word: str) -> str:
    """Return a folded word's stem in American spelling: "armor" for "armoured"."""
    for british, american in _TO_AMERICAN:
        word = british.sub(american, word)
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


LONGEST_QUERY = 80

_EXCERPT = 170
_LEAD_IN = 50
_IN_A_TITLE = 20
_SHORT = 3
"""A word of no more letters than this says little by itself."""
_ASIDE = re.compile(r'<span class="mark .*?</span>|<figure class="diagram.*?</figure>', re.DOTALL)
_INLINE_TAG = re.compile(r"</?(?:a|b|i|em|code)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")
_WORD = re.compile(r"\w[\w\u0300-\u036f]*")

_Term = set[str]
"""The stems that one word of a query matches."""


class _Word(NamedTuple):
    letters: str
    """The word without capitals or accents."""
    stem: str
    start: int
    end: int


@dataclass(frozen=True)
class Entry:
    """One rule, as plain text that can be searched."""

    game: AnyGame
    anchor: str
    title: str
    text: str

    @cached_property
    def title_words(self) -> list[_Word]:
        return _words_in(self.title)

    @cached_property
    def text_words(self) -> list[_Word]:
        return _words_in(self.text)


@dataclass(frozen=True)
class Found:
    """A rule that matches a query."""

    entry: Entry
    excerpt: list[str]
    """Every second piece is a word that was looked for."""
    is_partial: bool = False
    """No rule matched the whole query, and this one has some of its words."""


def search(query: str, first: str = "") -> list[Found]:
    """Return the rules that match: those of the `first` game, then the others, best first.

    A rule matches if it has every word, or less well if the words make up half of its title. So
    "drop anchor" finds a rule on anchors that never says "drop". If none matches, the rules that
    have most of the words are given.
    """
    terms = [_stems_for(word) for word in _words_in(query[:LONGEST_QUERY])]
    if not any(terms):
        return []

    entries = [entry for game in GAMES for entry in _entries(game)]
    whole = _with_every_word(entries, terms) if all(terms) else []
    scored = whole or _with_most_words(entries, terms)
    scored.sort(key=lambda pair: (pair[1].game.id != first, -pair[0]))
    return [Found(entry, _excerpt(entry, terms), is_partial=not whole) for _, entry in scored]


def _with_every_word(entries: list[Entry], terms: list[_Term]) -> list[tuple[float, Entry]]:
    scored = ((_score(entry, terms) or _titled(entry, terms), entry) for entry in entries)
    return [(score, entry) for score, entry in scored if score]


def _with_most_words(entries: list[Entry], terms: list[_Term]) -> list[tuple[float, Entry]]:
    """Return the rules that have most of the words, with their scores.

    A word that half of all the rules have, such as "the", does not count.
    """
    by_term = ([_weight(entry, [term]) for entry in entries] for term in terms)
    rare = [weights for weights in by_term if weights.count(0) > len(entries) / 2]
    hits = [[weights[at] for weights in rare if weights[at]] for at in range(len(entries))]
    most = max(1, *map(len, hits))
    return [(sum(own), each) for own, each in zip(hits, entries, strict=True) if len(own) == most]


def _words_in(text: str) -> list[_Word]:
    found = ((fold_accents(word[0]), word) for word in _WORD.finditer(text))
    return [_Word(letters, stem_of(letters), *word.span()) for letters, word in found]


def _stems_for(word: _Word) -> _Term:
    """Return the stems in the rules that a word of a query stands for, which may be none.

    "Grape" also finds "grapeshot", but "in" does not find "initiative". A word that is in no rule
    may be half typed, so it stands for all those that it begins.
    """
    vocabulary, is_long = _vocabulary(), len(word.stem) > _SHORT
    stems = (stem for stem in vocabulary.values() if stem.startswith(word.stem))
    return {stem for stem in stems if is_long or stem == word.stem} or {
        stem for letters, stem in vocabulary.items() if letters.startswith(word.letters)
    }


@cache
def _vocabulary() -> dict[str, str]:
    """Return every word of every game's rules, with its stem."""
    entries = (entry for game in GAMES for entry in _entries(game))
    return {
        word.letters: word.stem for each in entries for word in each.title_words + each.text_words
    }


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


def _places(words: list[_Word], phrase: list[_Term]) -> list[_Word]:
    """Return the first word of each run of `words` that matches the phrase."""
    return [
        word
        for at, word in enumerate(words[: max(len(words) - len(phrase) + 1, 0)])
        if word.stem in phrase[0]
        and all(words[at + step].stem in term for step, term in enumerate(phrase))
    ]


def _weight(entry: Entry, phrase: list[_Term]) -> int:
    in_text = min(len(_places(entry.text_words, phrase)), _IN_A_TITLE // 2)
    return _IN_A_TITLE * bool(_places(entry.title_words, phrase)) + in_text


def _score(entry: Entry, terms: list[_Term]) -> int:
    """Return 0 unless the rule has every word. The words together, as a phrase, count again."""
    weights = list(takewhile(bool, (_weight(entry, [term]) for term in terms)))
    return sum(weights) + _IN_A_TITLE * _weight(entry, terms) if len(weights) == len(terms) else 0


def _titled(entry: Entry, terms: list[_Term]) -> float:
    """Return the share of the title's longer words that were looked for, or 0 if under half."""
    stems = set().union(*terms)
    hits = [word.stem in stems for word in entry.title_words if len(word.letters) > _SHORT]
    share = sum(hits) / max(len(hits), 1)
    return share if share >= 0.5 else 0


def _excerpt(entry: Entry, terms: list[_Term]) -> list[str]:
    text, stems = entry.text, set().union(*terms)
    hits = [word for word in entry.text_words if word.stem in stems]
    longest = max(hits, key=lambda word: len(word.stem), default=None)
    first = next(iter(_places(entry.text_words, terms)), longest)
    start = text.rfind(" ", 0, max(first.start - _LEAD_IN, 0)) + 1 if first else 0
    end = f"{text} ".find(" ", min(start + _EXCERPT, len(text)))

    shown = (word for word in hits if start <= word.start < end)
    cuts = [start, *(place for word in shown for place in (word.start, word.end)), end]
    pieces = [text[one:other] for one, other in pairwise(cuts)]
    pieces[0] = "…" * (start > 0) + pieces[0]
    pieces[-1] += "…" * (end < len(text))
    return pieces
