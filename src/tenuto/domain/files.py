"""A file as a value. In JSON it is only a description, and its bytes are kept under their digest."""

import hashlib
import io
import re
import shutil
import stat
from collections.abc import AsyncIterator, Callable
from contextvars import ContextVar, Token
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, Self

from pydantic_core import core_schema

from tenuto.domain.errors import Code, InvalidError
from tenuto.domain.file_labels import label, label_flaw, tidy_name
from tenuto.domain.limits import MEGABYTE
from tenuto.domain.plumbing.streams import Scratch, Spool
from tenuto.domain.plumbing.threads import off_loop

KEY = "$file"
PIECE_BYTES = MEGABYTE
_LEAVES = frozenset({str, int, float, bool, type(None)})
_DIGEST = re.compile(r"[0-9a-f]{64}")

Opener = Callable[[], BinaryIO]


class File:
    """A document, an image or any other bytes, with a name and a media type.

    Make one with `from_path`, `from_bytes` or `from_stream`. The media type is guessed from the name.
    """

    __slots__ = ("_digest", "_media_type", "_name", "_opener", "_size")

    def __init__(
        self, *, name: str, media_type: str | None, size: int, digest: str | None, opener: Opener | None
    ) -> None:
        self._name, self._media_type = label(name, media_type)
        self._size, self._digest, self._opener = size, digest, opener

    @classmethod
    def from_bytes(cls, data: bytes, name: str, media_type: str | None = None) -> Self:
        if not isinstance(data, bytes | bytearray | memoryview):
            raise TypeError(f"give the file's content as bytes, and not as {type(data).__name__}")
        opener = partial(io.BytesIO, data := bytes(data))
        return cls(name=name, media_type=media_type, size=len(data), digest=None, opener=opener)

    @classmethod
    def from_stream(cls, stream: BinaryIO, name: str, media_type: str | None = None) -> Self:
        """Reads the stream to its end now, into a temporary file."""
        label(name, media_type)
        scope = _scope.get()
        copy = Spool(scope.scratch() if scope else Scratch())
        while piece := stream.read(PIECE_BYTES):
            if isinstance(piece, str):
                raise TypeError('give a stream of bytes, and not of text: open the file with "rb"')
            copy.write(piece)
            if scope:
                require_within(scope.max_bytes, copy.size, name)
        if not copy.size and hasattr(stream, "seekable") and stream.seekable() and stream.tell():
            message = f'the stream for "{name}" is at its end, so the file would be empty; call seek(0) first'
            raise InvalidError(Code.INVALID_INPUT, message)
        return cls(name=name, media_type=media_type, size=copy.size, digest=copy.digest, opener=copy.open)

    @classmethod
    def from_path(
        cls, path: str | PathLike[str], name: str | None = None, media_type: str | None = None
    ) -> Self:
        """Inside a tool it is copied at once, so the tool may delete it. Elsewhere it is read when used."""
        path = Path(path).absolute()
        name = tidy_name(path.name) if name is None else name
        if not stat.S_ISREG((found := path.stat()).st_mode):
            raise InvalidError(Code.INVALID_INPUT, f"{path} is not a regular file")
        if scope := _scope.get():
            require_within(scope.max_bytes, found.st_size, name)
            with path.open("rb") as stream:
                return cls.from_stream(stream, name, media_type)
        opener: Opener = lambda: path.open("rb")  # noqa: E731
        return cls(name=name, media_type=media_type, size=found.st_size, digest=None, opener=opener)

    @classmethod
    def from_json(cls, described: Any, opener: Opener | None = None) -> Self:
        """The file that a `$file` object describes. By itself that gives no access to the bytes."""
        if problem := flaw(described):
            raise InvalidError(Code.INVALID_INPUT, problem)
        digest, name, media_type, size = (described[key] for key in (KEY, "name", "mediaType", "size"))
        if not opener and (scope := _scope.get()):
            opener = _Lent(scope, digest, size)
        file = cls(name=name, media_type=media_type, size=size, digest=digest, opener=opener)
        file._media_type = media_type  # As described, or it would no longer equal its description.
        return file

    def to_json(self) -> dict[str, Any]:
        scope = _scope.get()
        digest = scope.note(self, self._digest, self._opener) if scope else self.digest
        return {KEY: digest, "name": self._name, "mediaType": self._media_type, "size": self._size}

    @property
    def name(self) -> str:
        """A label without any folder. Tenuto never uses it as a path."""
        return self._name

    @property
    def media_type(self) -> str:
        return self._media_type

    @property
    def size(self) -> int:
        """In bytes."""
        return self._size

    @property
    def digest(self) -> str:
        """The SHA-256 of the bytes, in hexadecimal."""
        if self._digest is None:
            with self.open() as stream:
                self._digest = hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]
        return self._digest

    def open(self) -> BinaryIO:
        """A binary stream that can seek. It holds little in memory."""
        # An agent's framework may have made this one before the tool's call, and so its scope, began.
        return (self._opener or _Lent(_scope.get(), self._digest or "", self._size))()

    def read(self) -> bytes:
        with self.open() as stream:
            return stream.read()

    def save(self, path: str | PathLike[str]) -> None:
        with self.open() as stream, Path(path).open("wb") as target:
            shutil.copyfileobj(stream, target, PIECE_BYTES)

    async def chunks(self) -> AsyncIterator[bytes]:
        """The bytes, a megabyte at a time, without blocking the event loop."""
        with await off_loop(self.open) as stream:
            while piece := await off_loop(stream.read, PIECE_BYTES):
                yield piece

    def __eq__(self, other: object) -> bool:
        return isinstance(other, File) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"File(name={self._name!r}, media_type={self._media_type!r}, size={self._size})"

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def _identity(self) -> tuple[str, str, str]:
        return self.digest, self._name, self._media_type

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> core_schema.CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(_written, when_used="json")
        return core_schema.no_info_plain_validator_function(validated_file, serialization=written)

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: object, _handler: object) -> dict[str, Any]:
        return file_schema()


def file_schema() -> dict[str, Any]:
    text = {"type": "string"}
    fields = {KEY: dict(text), "name": dict(text), "mediaType": dict(text), "size": {"type": "integer"}}
    return {"type": "object", "format": "file", "properties": fields, "required": list(fields)}


def validated_file(value: object) -> File:
    if isinstance(value, File):
        return value
    if problem := flaw(value):
        raise ValueError(problem)
    return File.from_json(value)


def _written(value: object) -> object:
    return value.to_json() if isinstance(value, File) else value


def is_file(value: object) -> bool:
    """Whether it claims to be a file. `flaw` says whether it is well formed."""
    return isinstance(value, dict) and KEY in value


def files_in(value: Any) -> list[dict[str, Any]]:
    """The `$file` objects anywhere in a JSON value, in order."""
    found: list[dict[str, Any]] = []
    pending = [value]
    while pending:
        if isinstance(part := pending.pop(), dict):
            if KEY in part:
                found.append(part)
            else:
                pending += reversed(part.values())
        elif isinstance(part, list | tuple):
            pending += reversed(part)
    return found


def well_formed(value: Any) -> list[dict[str, Any]]:
    """Any other object with the key `$file` is only data, which nothing opens."""
    if type(value) in _LEAVES or (type(value) is dict and _is_flat_data(value)):
        return []
    return [each for each in files_in(value) if not flaw(each)]


def _is_flat_data(value: dict[str, Any]) -> bool:
    return KEY not in value and _LEAVES.issuperset(map(type, value.values()))


def flaw(described: Any) -> str | None:
    """Why this is no well-formed `$file` object, if it is not."""
    if not isinstance(described, dict) or described.keys() != {KEY, "name", "mediaType", "size"}:
        return (
            f'a file is an object with exactly "{KEY}", "name", "mediaType" and "size", as an upload gives it'
        )
    digest, name, media_type, size = (described[key] for key in (KEY, "name", "mediaType", "size"))
    if not is_digest(digest):
        return f'"{KEY}" must be the SHA-256 of a stored file, and never a name, a path or an address'
    if type(size) is not int or not 0 <= size < 1 << 62:
        return "a file's size must be a whole number of bytes"
    return label_flaw(name, media_type)


def is_digest(text: object) -> bool:
    return isinstance(text, str) and bool(_DIGEST.fullmatch(text))


def require_within(max_bytes: int, size: int, name: str) -> None:
    if size > max_bytes:
        limit = f"{max_bytes / MEGABYTE:g} MB" if max_bytes >= MEGABYTE else f"{max_bytes} bytes"
        advice = "raise `max_size` under [files] in tenuto.toml"
        raise InvalidError(Code.VALUE_TOO_LARGE, f'the file "{name}" is over the limit of {limit}; {advice}')


@dataclass(slots=True)
class FileScope:
    """What joins `File` objects to their JSON during one call, however deep a library converts them."""

    max_bytes: int
    # By digest and size: the files that a `$file` object may open.
    openers: dict[tuple[str, int], Opener] = field(default_factory=dict)
    # By digest: the files that were written as JSON, and whose bytes are at hand.
    written: dict[str, File] = field(default_factory=dict)
    # Whether to put off reading a file, and write a stand-in for its digest.
    defers: bool = False
    _scratch: Scratch | None = None
    _token: Token["FileScope | None"] = field(init=False)

    def scratch(self) -> Scratch:
        """One for the call, since a tool may make more files than a process can have open."""
        self._scratch = self._scratch or Scratch()
        return self._scratch

    def note(self, file: File, digest: str | None, opener: Opener | None) -> str:
        if digest is None:
            later = self.defers or file.size > self.max_bytes
            digest = f"{id(opener):064x}" if later else file.digest
        if opener and not (isinstance(opener, _Lent) and opener.scope is self):
            self.written.setdefault(digest, file)
            self.openers.setdefault((digest, file.size), opener)
        return digest

    def __enter__(self) -> Self:
        self._token = _scope.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _scope.reset(self._token)


@dataclass(frozen=True, slots=True)
class _Lent:
    """Opens a file only if its scope allows that."""

    scope: FileScope | None
    digest: str
    size: int

    def __call__(self) -> BinaryIO:
        if self.scope and (opener := self.scope.openers.get((self.digest, self.size))):
            return opener()
        advice = "take it as a tool's argument, or get it from `app.files.get`"
        raise InvalidError(Code.INVALID_INPUT, f"this only describes the file {self.digest}; {advice}")


def current_scope() -> FileScope:
    scope = _scope.get()
    assert scope
    return scope


_scope: ContextVar[FileScope | None] = ContextVar("tenuto_files", default=None)
