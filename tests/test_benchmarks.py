import subprocess
import sys

from tests.support.server import ROOT, environment


def test_the_benchmarks_load_with_no_django_settings_given():
    names = [f"benchmarks.{each.stem}" for each in sorted((ROOT / "benchmarks").glob("[a-z]*.py"))]
    program = f"import benchmarks.crowd.__main__, {', '.join(names)}"

    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=environment(), capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
