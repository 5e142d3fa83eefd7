"""Runs a command and records its wall time, and the CPU time and peak memory of all its processes.

Usage: measure.py OUT_FILE COMMAND...
"""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

SAMPLE_SECONDS = 0.5


def resident_megabytes(group: int) -> float:
    listing = subprocess.run(["ps", "-A", "-o", "pgid=,rss="], capture_output=True, text=True, check=True).stdout
    return sum(int(rss) for pgid, rss in map(str.split, listing.splitlines()) if int(pgid) == group) / 1024


def main(out: str, *command: str) -> int:
    started = time.perf_counter()
    child = subprocess.Popen(command, start_new_session=True)
    samples = [0.0]
    ended = threading.Event()

    def sample() -> None:
        while not ended.wait(SAMPLE_SECONDS):
            samples.append(resident_megabytes(child.pid))

    threading.Thread(target=sample, daemon=True).start()
    # The child's usage includes that of every process it waited for.
    _, status, usage = os.wait4(child.pid, 0)
    ended.set()
    measured = {
        "seconds": time.perf_counter() - started,
        "cpuSeconds": usage.ru_utime + usage.ru_stime,
        "megabytes": max(samples),
    }
    Path(out).write_text(json.dumps(measured))
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
