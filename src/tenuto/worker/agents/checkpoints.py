"""Checkpoint blobs: compressed, signed, and opened only by the adapter version that wrote them.

The ledger alone recovers a step. A checkpoint only keeps one that waits again and again from replaying all
its calls each time, so a step that has never been resumed saves none.
"""

import hmac
import os
import secrets
import sys
import tempfile
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tenuto.control.dispatch.leases import Lease
from tenuto.domain.data.values import JsonObject, decode, encode
from tenuto.domain.errors import Code, InvalidError
from tenuto.store.tables.calls import Checkpoint
from tenuto.worker.agents.port import Adapter, CheckpointError

KEY_VARIABLE = "TENUTO_SECRET_KEY"
# An attempt saves a checkpoint if it had to replay this many model calls. Fewer cost less than a save.
WORTHWHILE_REPLAY = 8


class Signer:
    """The key lives outside the database, because decoding a blob can run code."""

    def __init__(self, key_file: Path | None) -> None:
        """Without a file, its key lasts as long as it does."""
        self._key_file = key_file

    def seal(self, lease: Lease, adapter: Adapter, position: dict[str, int], state: bytes) -> Checkpoint:
        header = encode({**_identity(lease, adapter), "position": position})
        packed = zlib.compress(state, 1)
        return Checkpoint(header, self._sign(lease, header, packed), packed)

    def open(self, lease: Lease, adapter: Adapter, saved: Checkpoint) -> tuple[dict[str, int], bytes]:
        """The ledger position and the adapter's state. Raises CheckpointError."""
        intact = isinstance(saved.state, bytes) and hmac.compare_digest(
            self._sign(lease, saved.header, saved.state).encode(), str(saved.signature).encode()
        )
        if not intact:
            raise CheckpointError("its signature is not valid: it was changed, or signed with another key")
        header = decode(saved.header)
        for name, ours in _identity(lease, adapter).items():
            if header[name] != ours:
                raise CheckpointError(f"its {name} is {header[name]}, and this worker's is {ours}")
        return header["position"], zlib.decompress(saved.state)

    def _sign(self, lease: Lease, header: str, packed: bytes) -> str:
        place = encode([lease.run, lease.step, lease.generation, lease.scope, header])
        return hmac.digest(self._key, place.encode() + packed, "sha256").hex()

    @cached_property
    def _key(self) -> bytes:
        if not self._key_file:
            return secrets.token_bytes(32)
        if given := os.environ.get(KEY_VARIABLE):
            return os.fsencode(given)
        try:
            if not self._key_file.exists():
                _make_key(self._key_file)
            return self._key_file.read_bytes()
        except OSError as error:
            message = f"the signing key {self._key_file} cannot be used: {error.strerror}; set {KEY_VARIABLE}"
            raise InvalidError(Code.INVALID_CONFIG, message) from None


def _identity(lease: Lease, adapter: Adapter) -> JsonObject:
    return {
        "adapter": adapter.name,
        "adapterVersion": adapter.version,
        "format": adapter.checkpoint_format,
        "release": lease.release_digest,
    }


def _make_key(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        with draft.open("w", encoding="ascii") as file:
            file.write(secrets.token_hex(32))
            file.flush()
            os.fsync(file.fileno())
        # Both publish the file whole and fail if it exists, so of several processes the first one's key wins.
        publish = os.rename if sys.platform == "win32" else os.link
        with suppress(FileExistsError):
            publish(draft, path)
