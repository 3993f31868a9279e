from rules.core.working import Term, Working


def test_a_working_adds_its_terms_and_shows_each_with_its_sign():
    working = Working.of(Term("range", 2), Term("crew", 0), Term("grape", -3))
    assert working.total == -1
    assert str(working) == "range +2, crew +0, grape -3 = -1"


def test_a_term_that_does_not_apply_is_neither_counted_nor_shown():
    working = Working.of(Term("range", 2), Term("rake", 4, applies=False))
    assert working.total == 2
    assert str(working) == "range +2 = 2"
