import pytest

from seaboard.assets.css_nesting import flatten_css


@pytest.mark.parametrize(
    ("nested", "flat"),
    [
        (".a { p { top: 0 } }", ":is(.a) p { top: 0; }"),
        (".a, #b { > p, &.c { top: 0 } }", ":is(.a, #b) > p, :is(.a, #b).c { top: 0; }"),
        (".a { .b & { top: 0 } }", ".b :is(.a) { top: 0; }"),
        (".a { + & { top: 0 } }", ":is(.a) + :is(.a) { top: 0; }"),
        (".a { p:not(&, .b) { top: 0 } }", "p:not(:is(.a), .b) { top: 0; }"),
        (".a { p:hover { b { top: 0 } } }", ":is(:is(.a) p:hover) b { top: 0; }"),
        ('.a { [title="&,"] { top: 0 } }', ':is(.a) [title="&,"] { top: 0; }'),
        (
            ".a { top: 0; p { top: 1px } left: 0 !important }",
            ".a { top: 0; } :is(.a) p { top: 1px; } .a { left: 0 !important; }",
        ),
        (
            ".a::after { @media print { top: 0 } }",
            "@media print { .a::after { top: 0; } }",
        ),
        (
            "@media print { .a { p { top: 0 } } }",
            "@media print { :is(.a) p { top: 0; } }",
        ),
        ("@keyframes a { to { top: 0 } }", "@keyframes a { to { top: 0 } }"),
    ],
)
def test_a_nested_rule_is_written_flat_as_the_standard_defines_it(nested, flat):
    assert flatten_css(nested).replace(" ;", ";").split() == flat.split()


def test_a_rule_that_cannot_be_read_is_not_dropped_without_a_word():
    with pytest.raises(ValueError, match="line 2"):
        flatten_css(".a {\n top 0; }")
