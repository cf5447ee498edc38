"""The `tenuto` command as a real process, in a project folder, on pipes or on a terminal."""

import json
import os
import pty
import re
import select
import shlex
import subprocess
import termios
from functools import partial

from tests.support.forking import SCRIPTS, Forked

PATIENCE = 60
_READ_AT_START = re.compile("PYTHON(?!PATH)|LC_|LANG")  # Variables that come too late for a forked process.


class Project:
    def __init__(self, folder, preload=()):
        self.folder = folder
        self._preload = preload
        self._started = []
        folder.mkdir(exist_ok=True)

    def write(self, name, text, **how):
        (self.folder / name).write_text(text, **{"encoding": "utf-8"} | how)

    def workflow(self, *steps, name="flow", **top):
        definition = {"flowKind": "workflow", "steps": steps}
        self.write(f"{name}.json", json.dumps({"name": name, "definition": definition} | top))
        return f"{name}.json"

    def start(self, *words, env=None, fresh=False, **options):
        """`fresh` starts a new interpreter, for a test of what the command imports or of how it ends."""
        plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
        own = {"PATH": SCRIPTS + os.pathsep + os.environ["PATH"], "TERM": "xterm", "PYTHONUTF8": "1"}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"cwd": self.folder, "encoding": "utf-8"} | pipes | options
        fresh = fresh or any(map(_READ_AT_START.match, env or {}))
        start = subprocess.Popen if fresh else partial(Forked, preload=self._preload)
        self._started.append(start([f"{SCRIPTS}/tenuto", *words], env=plain | own | (env or {}), **options))
        return self._started[-1]

    def run(self, *words, status=0, **options):
        return finish(self.start(*words, **options), status)

    def json(self, *words, status=0):
        return json.loads(self.run(*words, "--json", status=status).stdout)

    def paste(self, line, **options):
        """Runs a command that was printed, as a shell would read it."""
        program, *words = shlex.split(line)
        assert program == "tenuto"
        return self.run(*words, **options)

    def close(self):
        for process in self._started:
            process.kill()
            with process:
                pass


def finish(process, status):
    stdout, stderr = process.communicate(timeout=PATIENCE)
    assert process.returncode == status, stderr
    assert "Traceback" not in (stderr or "")
    return subprocess.CompletedProcess(process.args, status, stdout, stderr)


def read_until(stream, words):
    assert any(words in line for line in stream), f"the stream ended without {words!r}"


def next_commands(text):
    return [line.strip() for line in text.rpartition("Next:")[2].strip().splitlines()]


class Terminal:
    def __init__(self, project, *words):
        self._keyboard, screen = pty.openpty()
        termios.tcsetwinsize(screen, (40, 120))
        self.process = project.start(*words, stdin=screen, stdout=screen, stderr=screen)
        os.close(screen)
        self.raw = b""
        self._seen = 0

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]?|\x1b$|\r", "", self.raw.decode(errors="ignore"))

    def expect(self, words):
        while (found := self.text.find(words, self._seen)) < 0:
            assert self._read(), f"{words!r} never came:\n{self.text}"
        self._seen = found + len(words)

    def answer(self, prompt, typed):
        self.expect(prompt)
        self.expect(" > ")
        self.type(typed + "\n")

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def finish(self, status):
        while self._read():
            pass
        os.close(self._keyboard)
        assert self.process.wait(PATIENCE) == status, self.text
        assert "Traceback" not in self.text

    def _read(self):
        assert select.select([self._keyboard], [], [], PATIENCE)[0], f"it fell silent:\n{self.text}"
        try:
            chunk = os.read(self._keyboard, 65536)
        except OSError:  # How Linux says that the other side has closed.
            return False
        self.raw += chunk
        return bool(chunk)
