"""dom.js and merge patches, in the browser that they run in."""

import pytest


@pytest.fixture
def run(visitors):
    page = visitors.page()
    page.goto("/")

    def script(body):
        return page.evaluate(
            f"""async () => {{
                const {{ h, render }} = await import("/static/js/lib/dom.js");
                const {{ applyMergePatch }} = await import("/static/js/lib/data.js");
                const root = document.body.appendChild(document.createElement("div"));
                {body}
            }}"""
        )

    return script


def test_text_is_never_markup_and_blanks_are_dropped(run):
    html = run("""
        render(root, h("p.a", { class: { b: true, c: false } }, "<i>", null, false, [0, ["x"]]));
        return root.innerHTML;
    """)

    assert html == '<p class="a b">&lt;i&gt;0x</p>'


def test_data_that_is_shaped_like_an_element_is_only_text(run):
    html = run("""
        render(root, h("p", null, JSON.parse(JSON.stringify(h("b", { title: "x" }, "bold")))));
        return root.innerHTML;
    """)

    assert html == "<p>[object Object]</p>"


def test_keyed_children_keep_their_elements_in_any_order(run):
    text, kept = run("""
        const list = (keys) => render(root, [...keys].map((key) => h("b", { key }, key)));
        list("abcd");
        const [a, , c] = root.children;
        list("ceax");
        return [root.textContent, root.children[0] === c && root.children[2] === a];
    """)

    assert (text, kept) == ("ceax", True)


def test_a_field_keeps_its_focus_and_typing_while_its_neighbours_come_and_go(run):
    outcome = run("""
        const field = () => h("input", { value: "" });
        render(root, [h("p"), field()]);
        const input = root.lastChild;
        input.focus();
        input.value = "half";
        render(root, [h("h2"), h("h3"), field()]);
        return [document.activeElement === input, input.value];
    """)

    assert outcome == [True, "half"]


def test_attributes_handlers_and_styles_are_taken_away_again(run):
    html, clicks = run("""
        let clicks = 0;
        const onclick = () => clicks++;
        render(root, h("a", { title: "x", "aria-busy": true, style: { top: "0" }, onclick }));
        root.firstChild.click();
        render(root, h("a", { title: null, "aria-busy": false }));
        root.firstChild.click();
        return [root.innerHTML, clicks];
    """)

    assert (html, clicks) == ('<a aria-busy="false" style=""></a>', 1)


def test_what_is_inside_an_svg_is_svg(run):
    assert run("""
        render(root, h("svg", null, h("g", null, h("title"))));
        return root.querySelector("title") instanceof SVGElement;
    """)


def test_merge_patches_follow_the_rfc(run):
    patched = run("""
        const old = { a: { b: 1, c: 2 }, d: [1, 2], e: 1 };
        return applyMergePatch(old, { a: { b: null }, d: [3], e: { f: 1 } });
    """)

    assert patched == {"a": {"c": 2}, "d": [3], "e": {"f": 1}}


def test_a_handler_that_returns_false_cancels_nothing(run):
    assert run("""
        render(root, h("div", { onclick: () => false }, h("input", { type: "checkbox" })));
        root.querySelector("input").click();
        return root.querySelector("input").checked;
    """)
