"""The source of the last release and of this tree, to run one beside the other."""

import os
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import tenuto
from tests.support.faults.released import COMMIT, unpack

NOW, RELEASE = "now", COMMIT


@contextmanager
def versions(scratch):
    """For each of the two, the environment in which `tenuto` is that version."""
    with TemporaryDirectory(dir=scratch) as folder:
        yield {
            NOW: os.environ | {"PYTHONPATH": str(Path(tenuto.__file__).parents[1])},
            RELEASE: os.environ | unpack(Path(folder)),
        }
