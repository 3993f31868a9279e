"""`seaboard ask`: answers rules questions from standard input."""

import os
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import msgspec

from rules.core.refusals import Refusal
from rules.referee import answer
from seaboard.errors import refusal_body
from seaboard.library.messages import LARGEST_MESSAGE, read_message
from seaboard.management.base import SeaboardCommand

_LONGEST_LINE = len(BOM_UTF8) + LARGEST_MESSAGE + len(b"\r\n")


class Command(SeaboardCommand):
    help = (
        "Answer rules questions: one JSON object a line on standard input, such as "
        '{"ask": "wsim.attempt", "action": "grapple"}, and one answer a line on standard output.'
    )

    def handle(self, *args: Any, **options: Any) -> None:
        # With a stream of our own, nothing is left to flush at exit if the reader goes away.
        with suppress(KeyboardInterrupt), os.fdopen(os.dup(sys.stdout.fileno()), "wb") as answers:
            for question in _questions(sys.stdin.buffer):
                answers.write(msgspec.json.encode(_reply(question)) + b"\n")
                answers.flush()


def _questions(stream: BinaryIO) -> Iterator[bytes]:
    """Yield each line that is not blank.

    Of a line that is too long, only enough is kept to refuse it.
    """
    while line := stream.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
            _skip_rest_of_line(stream)
            yield line
        elif question := line.removeprefix(BOM_UTF8).strip():
            yield question


def _skip_rest_of_line(stream: BinaryIO) -> None:
    """Read and discard the rest of the current line, a piece at a time."""
    while (rest := stream.readline(_LONGEST_LINE)) and not rest.endswith(b"\n"):
        pass


def _reply(question: bytes) -> object:
    """Return the referee's answer to one line, or the body of its refusal."""
    try:
        return answer(read_message(question))
    except Refusal as refusal:
        return refusal_body(refusal)
