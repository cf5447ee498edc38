import sys

import pytest

from tests.package.installation import ROOT, UV, succeed


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source archive, which must therefore be whole too."""
    folder = tmp_path_factory.mktemp("dist")
    succeed(UV, "build", "--python", sys.executable, "--out-dir", folder, ROOT)
    [built] = folder.glob("*.whl")
    return built
