"""Measuring and capping the memory of a process, on Linux."""

import re
import resource
from pathlib import Path

MB = 2**20


def memory_of(pid, measure):
    """Return a figure of /proc/PID/status in bytes, such as VmHWM, the most that was resident."""
    status = Path(f"/proc/{pid}/status").read_text()
    found = re.search(rf"{measure}:\s*(\d+) kB", status)
    return int(found[1]) * 1024 if found else 0  # A process that is ending has none.


def cap_growth(pid, most):
    """Make any allocation fail that would take the process's data `most` bytes past its size."""
    cap = memory_of(pid, "VmData") + most
    resource.prlimit(pid, resource.RLIMIT_DATA, (cap, resource.RLIM_INFINITY))


def forget_peak(pid):
    """Start VmHWM afresh from what is resident now."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")
