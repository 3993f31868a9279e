"""How the tables print their cells."""

from rules.scalawag.terms import Word

DASH = "\N{EN DASH}"


def title(word: Word) -> str:
    return word.words.capitalize()


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}{DASH}{last}"
