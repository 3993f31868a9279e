"""What the code imports is declared, the pins agree with the bounds, and make installs no more."""

import ast
import re
import shutil
import subprocess
import sys
from importlib.metadata import packages_distributions, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.programs import need
from tests.support.requirements import MACHINES, POSTGRES, SERVING, applying, name_of, pins
from tests.support.server import ROOT, environment

OURS = {"benchmarks", "rules", "seaboard", "tests", "tools"}
SERVE, PSYCOPG, DEVELOP = "requirements.txt", "requirements-postgres.txt", "requirements-dev.txt"

RELIED_ON = {
    "autobahn": "its websocket's private methods and prepared frames",
    "channels": "how a consumer is called",
    "daphne": "its server, its protocols and how it makes its loop",
    "django": "the migration executor",
    "msgspec": "the wording of its errors",
    "twisted": "its transport's buffers",
    "txaio": "a function of its own that we replace",
}


def imports_in(*folders):
    """Yield each file, with the top-level name of each module that it imports."""
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        if "node_modules" in file.parts:
            continue
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.partition(".")[0]) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield file, node.module.partition(".")[0]


def undeclared(folders, requirements):
    declared, providers = set(map(name_of, requirements)), packages_distributions()
    return {
        module: str(file.relative_to(ROOT))
        for file, module in imports_in(*folders)
        if module not in OURS
        and module not in sys.stdlib_module_names
        and declared.isdisjoint(map(canonicalize_name, providers.get(module, [module])))
    }


def test_all_that_the_product_imports_is_declared():
    assert undeclared(["rules", "seaboard"], SERVING + POSTGRES) == {}


def test_all_that_the_tests_and_benchmarks_import_is_pinned():
    assert undeclared(["benchmarks", "tests", "tools"], pins(SERVE, PSYCOPG, DEVELOP)) == {}


@pytest.mark.parametrize("machine", MACHINES)
def test_each_dependency_has_one_pin_and_it_is_within_the_bounds(machine):
    for minor in range(11, 20):
        markers = MACHINES[machine] | {"python_version": f"3.{minor}"}
        pinned = applying(pins(SERVE, PSYCOPG), **markers)
        for wanted in applying(SERVING + POSTGRES, **markers):
            found = [
                exact
                for pin in pinned
                if name_of(pin) == name_of(wanted)
                for exact in pin.specifier
            ]
            assert [exact.operator for exact in found] == ["=="], (wanted, markers)
            assert found[0].version in wanted.specifier, (wanted, markers)


def test_nothing_is_pinned_for_serving_that_serving_does_not_need():
    theirs = [Requirement(line) for each in applying(SERVING) for line in requires(each.name) or []]
    needed = SERVING + applying(theirs, extra="")
    assert set(map(name_of, pins(SERVE))) - set(map(name_of, needed)) == set()


@pytest.mark.parametrize("name", RELIED_ON)
def test_a_library_whose_internals_we_use_has_an_upper_bound(name):
    declared = [each for each in SERVING if name_of(each) == name]
    assert declared
    for each in declared:
        assert {bound.operator for bound in each.specifier} & {"<", "=="}, RELIED_ON[name]


@pytest.fixture
def installed_by(tmp_path):
    """Return the files that a target would install from, in a checkout with nothing installed."""
    for file in [ROOT / "Makefile", ROOT / "package-lock.json", *ROOT.glob("requirements*.txt")]:
        shutil.copy(file, tmp_path)

    def dry_run(target, **settings):
        command = [need("make"), "--dry-run", target]
        env = environment(MAKEFLAGS="", **settings)
        plan = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
        return re.findall(r"pip install .*-r (\S+)", plan)

    return dry_run


def test_make_run_installs_only_what_serving_needs(installed_by):
    assert installed_by("run") == [SERVE]
    assert installed_by("run", DATABASE_URL="sqlite:////tmp/postgres") == [SERVE]


@pytest.mark.parametrize("scheme", ["postgres", "postgresql"])
def test_make_run_installs_psycopg_for_postgresql(installed_by, scheme):
    assert installed_by("run", DATABASE_URL=f"{scheme}://ann:$(x@host/name") == [SERVE, PSYCOPG]


@pytest.mark.parametrize("target", ["test", "test-slow", "soak", "lint", "format", "screenshots"])
def test_the_other_targets_install_their_tools(installed_by, target):
    assert installed_by(target) == [SERVE, PSYCOPG, DEVELOP]
