"""A fault in JSON reads the same, wherever a version of Python points and whatever it says."""

from json import JSONDecodeError

import pytest

from seaboard.library.json_syntax import syntax_fault


@pytest.mark.parametrize("text", ['{"a": 1,\n  }', '{"a": [1 , \r\n  ]}'])
def test_a_trailing_comma_is_named_whether_python_points_at_it_or_at_the_bracket(text):
    for at in (text.index(","), text.index("\n") + 3):
        fault = syntax_fault(JSONDecodeError("Any wording", text, at))
        assert fault == "line 2, column 3: Remove the comma before this bracket"


@pytest.mark.parametrize(("text", "at"), [("[1,,2]", 3), ('{"a": }', 6), ("]", 0), ("[1,", 3)])
def test_another_fault_by_a_comma_or_a_bracket_is_not_called_a_trailing_comma(text, at):
    fault = syntax_fault(JSONDecodeError("Expecting value", text, at))
    assert fault == f"line 1, column {at + 1}: Expecting value"
