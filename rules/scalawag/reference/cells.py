"""How the tables print their cells."""

from rules.scalawag.terms import Word


def title(word: Word) -> str:
    return word.words.capitalize()
