"""The last release's own code, to run beside this one."""

import subprocess
from pathlib import Path

import pytest

COMMIT = "4554b05"  # Store format 1.


def unpack(folder, paths=("src",)):
    """The environment in which `tenuto` is that release."""
    command = ["git", "-C", Path(__file__).parents[3], "archive", COMMIT, *paths]
    try:
        archive = subprocess.run(command, check=True, capture_output=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git does not have the commit {COMMIT}; fetch the whole history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return {"PYTHONPATH": str(folder / "src")}
