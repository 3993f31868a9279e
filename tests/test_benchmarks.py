import os
import subprocess
import sys

from tests.support.server import ROOT


def test_the_benchmarks_load_with_no_django_settings_given():
    names = [f"benchmarks.{each.stem}" for each in sorted((ROOT / "benchmarks").glob("[a-z]*.py"))]
    program = f"import benchmarks.crowd.__main__, {', '.join(names)}"
    environment = {key: value for key, value in os.environ.items() if "DJANGO" not in key}

    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=environment, capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
