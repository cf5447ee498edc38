"""The replies that a replay has paid for, kept on disk until it is done, so that a kill wastes none.

They are customers' data. So only their owner can read them, and erasing a run deletes its file.
"""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tenuto.domain.data.values import JsonObject, decode, encode
from tenuto.domain.errors import Code, InvalidError

_KEPT_SECONDS = 7 * 86_400  # Nobody comes back for an older one.


class ReplyCache:
    """A folder with one file for each run."""

    def __init__(self, home: Path) -> None:
        self._folder = home / ".tenuto" / "replays"
        self._used: dict[Path, set[str]] = {}

    def of(self, root: str, run: str, play: int) -> "PlayCache":
        """A child run's file is named after its root too, since that is what an erasure names."""
        file = self._folder / f"{root if root == run else f'{root}-{run}'}.jsonl"
        return PlayCache(file, play, self._used.setdefault(file, set()))

    def prepare(self) -> None:
        """Call it before the first payment, so that none is lost to a folder that cannot be written."""
        with _explained(self._folder):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            self._folder.chmod(0o700)

    def discard_abandoned(self) -> None:
        long_ago = time.time() - _KEPT_SECONDS
        with _explained(self._folder):
            for file in self._folder.glob("*.jsonl"):
                with suppress(FileNotFoundError):
                    if file.stat().st_mtime < long_ago:
                        file.unlink()

    def discard_used(self) -> None:
        """An unfinished replay of another change may have replies in the same files, and those stay."""
        for file, used in self._used.items():
            if not used:
                continue
            with _explained(file), suppress(FileNotFoundError):
                if left := [each for each in _read(file).items() if each[0] not in used]:
                    fresh, age = file.with_suffix(".new.jsonl"), file.stat()
                    with open(fresh, "w", opener=_private) as written:
                        written.writelines(f"\n{encode(list(each))}" for each in left)
                    os.utime(fresh, (age.st_atime, age.st_mtime))
                    fresh.replace(file)
                else:
                    file.unlink()

    def erase(self, roots: Iterable[str]) -> None:
        """Those of these runs, and of their child runs."""
        for root in roots if self._folder.is_dir() else ():
            with _explained(self._folder):
                for file in self._folder.glob(f"{root}*.jsonl"):
                    file.unlink(missing_ok=True)


class PlayCache:
    """For one play of one run."""

    def __init__(self, file: Path = Path(os.devnull), play: int = 0, used: set[str] | None = None) -> None:
        self._file = file
        self._play = play
        self._used = set() if used is None else used
        self._values = _read(file)

    def name_of(self, key: str) -> str:
        return f"{self._play}/{key}"

    def get(self, key: str) -> JsonObject | None:
        if value := self._values.get(name := self.name_of(key)):
            self._used.add(name)
        return value

    def put(self, key: str, value: JsonObject) -> None:
        self._used.add(self.name_of(key))
        line = f"\n{encode([self.name_of(key), value])}".encode()
        with _explained(self._file), open(self._file, "ab", opener=_private) as file:
            file.write(line)
            file.flush()
            os.fsync(file.fileno())


def _read(file: Path) -> dict[str, JsonObject]:
    values = {}
    with _explained(file), suppress(FileNotFoundError):
        for line in file.read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # A kill may have cut it off.
                name, value = decode(line.decode())
                values[name] = value
    return values


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"a replay keeps what it pays for in {path}, which cannot be used: {error.strerror}"
        raise InvalidError(Code.INVALID_CONFIG, message) from None
