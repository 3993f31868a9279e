"""Each limit that the manual states holds at its edge, under a cap on memory."""

import pkgutil
import re

import pytest

import seaboard.urls  # noqa: F401 - it loads every module that has a rate.
from tests.docs import manual
from tests.support.limits.rig import rates
from tests.support.limits.stated import LIMITS

each_limit = pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.stated)

_BOUND = re.compile(r"(?i)\b(?:up to|at most|no more than|\d[\d,]* to) (?:\d+|four)\b")
_LISTS = {
    "hosting/limits": r"## Limits .*?(?= A table leaves memory)",
    "api/files": r"## Limits .*",
    "gm/export-and-import": r"\| limit \|.*?(?=A long game)",
}
"""The passages in which every number is a limit."""
_MEASUREMENTS = {
    "README",
    "developing/architecture",
    "gm/scenario-balance",
    "developing/captain-strength",
    "developing/load-tests",
    "developing/performance",
}
_PAGES = {manual.name_of(page).removesuffix(".md") for page in manual.PAGES}
_NOT_TRIED_HERE = [
    (
        "gm/scenario-editor",
        "up to 30 MB",
    ),  # The picture never leaves the browser. See `test_large_files`.
    ("api/referee", "`drift` is 0 to 2"),  # These two are answers.
    ("api/referee", "from 0 to 1"),
    ("hosting/limits", "200 fewer than the files"),  # It lowers the limit on sockets.
    ("api/files", "[0, 0]"),
]


def text_of(name):
    page = manual.page(f"{name}.md")
    return " ".join(manual.prose(page).split())


def gives(text, number):
    return re.search(rf"(?<![\d,])({number}|{number:,})(?!,?\d)", text)


@pytest.mark.slow
@each_limit
def test_a_limit_is_refused_just_past_its_edge_and_named(rig, limit):
    if limit.inside:
        assert limit.refusal(rig, limit.edge) is None
    refusal = limit.refusal_past_it(rig)

    assert refusal
    assert limit.figure in refusal if limit.figure else gives(refusal, limit.edge), refusal


def test_each_limit_is_stated_with_its_true_figure():
    for limit in LIMITS:
        for name, words in limit.statements:
            assert words in text_of(name)
            as_stated = words.replace("four", "4").replace("14 days", str(14 * 86_400))
            assert gives(as_stated, limit.most) or (limit.figure and limit.figure in words), words
        if limit.constant:
            assert pkgutil.resolve_name(limit.constant) == limit.most


def test_every_rate_is_tried():
    assert {f"{name}.most" for name in rates()} <= {limit.constant for limit in LIMITS}


@pytest.mark.parametrize("name", sorted(_PAGES - _MEASUREMENTS))
def test_every_limit_in_the_manual_is_tried(name):
    """If this fails, add the new limit to `tests/support/limits/stated.py`."""
    text = text_of(name)
    quoted = [each for limit in LIMITS for each in limit.statements] + _NOT_TRIED_HERE
    covered = {
        at
        for page, words in quoted
        if page == name
        for found in re.finditer(re.escape(words), text)
        for at in range(*found.span())
    }
    stated = list(_BOUND.finditer(text))
    if name in _LISTS:
        stated += re.compile(r"\d+").finditer(text, *re.search(_LISTS[name], text).span())

    untried = [each for each in stated if each.end() - 1 not in covered]
    assert [text[each.start() - 30 : each.end() + 30] for each in untried] == []
