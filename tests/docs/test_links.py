"""Every link, picture and file that the manual names exists."""

import re

import pytest

from tests.docs.manual import PAGES, name_of, prose
from tests.support.server import ROOT

TOY = ROOT / "tests/toy/regatta"
LOCAL_SERVER = "http://127.0.0.1:8000"
FOLDERS = "benchmarks|deploy|docs|rules|seaboard|static|templates|tests|tools|types"
FROM_THE_ROOT = rf"`((?:{FOLDERS})/[\w./*@<>-]+)`"
FROM_ANY_FOLDER = r"`(\w[\w/-]*(?:\.(?:py|js|css|html)|/))`"

each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", prose(page))


def anchors(page):
    """Return the anchors that GitHub makes for a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def file_of(page, link):
    return (page.parent / (link.partition("#")[0] or page.name)).resolve()


def leads_somewhere(page, link):
    file, anchor = file_of(page, link), link.partition("#")[2]
    return file.exists() and (not anchor or anchor in anchors(file))


@each_page
def test_links_anchors_and_pictures_resolve(page):
    ours = [link for link in links(page) if "://" not in link]
    assert [link for link in ours if not leads_somewhere(page, link)] == []


@each_page
def test_the_files_that_a_page_names_exist(page):
    paths = [path.replace("<game>", "*") for path in re.findall(FROM_THE_ROOT, prose(page))]
    assert [path for path in paths if not any([*ROOT.glob(path), *TOY.glob(path)])] == []


def test_the_short_names_in_the_developers_pages_are_those_of_real_files():
    text = "".join(prose(page) for page in PAGES if page.parent.name == "developing")
    tree = [path for name in FOLDERS.split("|") for path in (ROOT / name).rglob("*")]
    names = {name for name in re.findall(FROM_ANY_FOLDER, text) if not (ROOT / name).exists()}
    assert [name for name in names if not any(path.match(name) for path in tree)] == []


def test_each_step_of_the_command_that_is_followed_names_functions_in_its_file():
    text = prose(ROOT / "docs/developing/architecture.md")
    steps = re.findall(r"^\| \d+ \| `(.*?)` \| (.*?) \|", text, re.MULTILINE)

    assert steps
    for path, functions in steps:
        for name in re.findall(r"`(.*?)`", functions):
            assert re.search(rf"\b{name}\b", (ROOT / path).read_text("utf-8")), (path, name)


def test_links_to_a_local_server_are_served(server):
    local = [link for page in PAGES for link in links(page) if link.startswith(LOCAL_SERVER)]

    assert local
    for link in local:
        with server.fetch(link.removeprefix(LOCAL_SERVER)) as response:
            assert response.status == 200, link


def test_the_readme_leads_to_every_page():
    readme, *manual = PAGES
    assert set(manual) - {file_of(readme, link) for link in links(readme)} == set()


def test_every_picture_and_example_is_used():
    manual = "".join(map(prose, PAGES))
    files = [*ROOT.glob("docs/images/**/*.*"), *ROOT.glob("docs/examples/*.*")]
    assert files
    assert [file.name for file in files if file.name not in manual] == []
