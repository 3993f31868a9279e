"""Says where and why a text is not JSON, in the same words on every version of Python."""

import re
from json import JSONDecodeError

_COMMA_BEFORE_BRACKET = re.compile(r",[ \t\r\n]*(?=[}\]])")
_COMMON_MISTAKES = {
    ("//", "/*", "#"): "JSON has no comments",
    ("```",): "Remove the lines of backticks round it",
    tuple("'“”„\u2018\u2019"): 'Text goes in straight double quotes, "like this"',
}


def syntax_fault(error: JSONDecodeError) -> str:
    """Return the place and the cause, such as "line 3, column 1: JSON has no comments"."""
    error = _reword(error)
    return f"line {error.lineno}, column {error.colno}: {error.msg}"


def cause_of(error: Exception) -> str:
    """Return the cause of a failure of msgspec's decoder, such as "trailing comma (byte 8)"."""
    return str(error).removeprefix("JSON is malformed: ")


def _reword(error: JSONDecodeError) -> JSONDecodeError:
    """Return the error with a message that names the likely mistake."""
    text, at = error.doc, error.pos
    if (bracket := _bracket_after_comma(text, at)) is not None:
        return JSONDecodeError("Remove the comma before this bracket", text, bracket)
    if not text.strip():
        return JSONDecodeError("It is empty", text, at)
    mistakes = (words for marks, words in _COMMON_MISTAKES.items() if text.startswith(marks, at))
    return JSONDecodeError(next(mistakes, error.msg.removesuffix(" at")), text, at)


def _bracket_after_comma(text: str, at: int) -> int | None:
    """Return the place of the bracket, if the fault is a trailing comma.

    Python 3.13 and later point at the comma, and earlier versions at the bracket.
    """
    comma = len(text[:at].rstrip()) - 1 if text.startswith(("}", "]"), at) else at
    found = _COMMA_BEFORE_BRACKET.match(text, comma)
    return found.end() if found else None
