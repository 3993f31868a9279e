"""What pyproject.toml asks for, what the requirements files pin, and for which machines."""

import tomllib

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.support.server import ROOT

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

SERVING = [Requirement(line) for line in _PROJECT["dependencies"]]
POSTGRES = [Requirement(line) for line in _PROJECT["optional-dependencies"]["postgres"]]
(OLDEST_PYTHON,) = (bound.version for bound in SpecifierSet(_PROJECT["requires-python"]))

MACHINES = {
    "x86_64-apple-darwin": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "aarch64-apple-darwin": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "x86_64-pc-windows-msvc": {"sys_platform": "win32", "platform_machine": "AMD64"},
    "x86_64-manylinux_2_28": {"sys_platform": "linux", "platform_machine": "x86_64"},
    "aarch64-manylinux_2_28": {"sys_platform": "linux", "platform_machine": "aarch64"},
}
"""By uv's name for each, with its values for a requirement's markers."""


def pins(*files):
    """Return the requirements that some files list, without those of the files they include."""
    lines = [line for file in files for line in (ROOT / file).read_text("utf-8").splitlines()]
    return [Requirement(line) for line in lines if line[:1].isalnum()]


def name_of(requirement):
    return canonicalize_name(requirement.name)


def applying(requirements, **machine):
    """Return those that apply on a machine, which is this one unless its markers are given."""
    return [each for each in requirements if not each.marker or each.marker.evaluate(machine)]
