"""The shipped scenarios' ids, as parameters. The two largest are marked slow."""

import pytest

from rules import registry

_LARGEST = ("wsim/nile", "scalawag/free-for-all")


def _case(key):
    return pytest.param(key, marks=[pytest.mark.slow] if key in _LARGEST else [])


EVERY_SCENARIO = [_case(key) for key in registry.scenarios()]
RIVALRIES = [_case(key) for key, each in registry.scenarios().items() if len(each.sides) > 1]
