"""How long Tenuto takes to load, against the last release."""

import subprocess
import sys
import time
from pathlib import Path

from bench.harness.release import NOW, RELEASE, versions
from bench.harness.sampling import medians

_COMMANDS = {
    "import tenuto": [sys.executable, "-c", "import tenuto"],
    "from tenuto import Tenuto": [sys.executable, "-c", "from tenuto import Tenuto"],
    "tenuto --help": [Path(sys.executable).with_name("tenuto"), "--help"],
}


def against_the_release(scratch, repeat):
    def milliseconds(name, version):
        began = time.perf_counter()
        subprocess.run(_COMMANDS[name], env=environments[version], check=True, stdout=subprocess.DEVNULL)
        return (time.perf_counter() - began) * 1000

    with versions(scratch) as environments:
        entries = [(name, version) for name in _COMMANDS for version in environments]
        medians(entries, 1, milliseconds)  # Compiles the bytecode.
        found = medians(entries, 3 * repeat, milliseconds)
    print(f"\na whole process: ms now, ms at {RELEASE}, and the first as a multiple of the second")
    for name in _COMMANDS:
        now, before = found[name, NOW], found[name, RELEASE]
        print(f"  {name:28}{now:7.1f} {before:7.1f} {now / before:6.2f}")
