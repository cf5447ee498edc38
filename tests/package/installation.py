"""A clean environment outside the checkout, with Tenuto installed in it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.command import finish

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV") or "uv"


def succeed(*words, **options):
    done = subprocess.run(words, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def _only_loopback(folder):
    """The clouds' libraries would look for a metadata service, and for the developer's own account."""
    files = ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG")
    chains = {"AWS_EC2_METADATA_DISABLED": "true", "AZURE_TOKEN_CREDENTIALS": "EnvironmentCredential"}
    return dict.fromkeys(files, str(folder / "absent")) | chains | {"no_proxy": "*", "NO_PROXY": "*"}


class Installation:
    def __init__(self, folder, requirement):
        self.folder, self.python = folder, folder / "my env/bin/python"
        foreign = ("PYTHONPATH", "VIRTUAL_ENV", "AWS_", "AZURE_", "IDENTITY_", "MSI_", "OTEL_", "TENUTO_")
        self.variables = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        self.variables["PATH"] = os.pathsep.join([str(Path(shutil.which(UV)).parent), os.environ["PATH"]])
        succeed(UV, "venv", "--python", sys.executable, folder / "my env", cwd=folder)
        # Without constraints.txt, so that it gets the versions that a user would.
        succeed(UV, "pip", "install", "--python", self.python, requirement, cwd=folder)

    def start(self, folder, *words, env=None):
        return subprocess.Popen(
            [self.python.with_name("tenuto"), *words],
            cwd=folder,
            env=self.variables | _only_loopback(folder) | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def run(self, folder, *words, status=0, env=None):
        process = self.start(folder, *words, env=env)
        try:
            return finish(process, status)
        finally:
            process.kill()
