"""Each property runs on a few examples in `make test`, and on many in `make soak`."""

import inspect
from functools import wraps
from random import Random

import hypothesis
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

randoms = st.randoms(use_true_random=True)
"""For inputs that depend on a table or a file. They cannot be shrunk, so each is noted."""

_seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate, Phase.shrink],
    suppress_health_check=[HealthCheck.too_slow],
)


def fuzzed(few, many, **strategies):
    """Decorate a test as Hypothesis' `given` does, leaving its other arguments to pytest."""

    def decorate(test):
        @wraps(test)
        def run(examples, **arguments):
            settings(_seeded, max_examples=examples)(given(**strategies)(test))(**arguments)

        names = [name for name in inspect.signature(test).parameters if name not in strategies]
        run.__signature__ = inspect.Signature(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in ["examples", *names]
        )
        efforts = [few, pytest.param(many, marks=pytest.mark.soak)]
        return pytest.mark.parametrize("examples", efforts)(run)

    return decorate


def note(sent):
    """Record something to be shown if the property fails."""
    if hypothesis.currently_in_test_context():
        hypothesis.note(ascii(sent))


def sometimes(happens):
    """Return whether a thing happens for any of many seeds.

    A property proves nothing unless some of what is made up gets past the decoder.
    """
    return any(happens(Random(seed)) for seed in range(500))
