"""Where tests keep their files."""

import os

_SHARED_MEMORY = "/dev/shm"
_LEAST_FREE_BYTES = 4 << 30


def memory_folder():
    """A folder in memory, where a sync costs nothing, or None if there is no roomy one.

    A killed process loses no more there than on a disk.
    """
    if not os.access(_SHARED_MEMORY, os.W_OK):
        return None
    disk = os.statvfs(_SHARED_MEMORY)
    is_usable = disk.f_bavail * disk.f_frsize >= _LEAST_FREE_BYTES and not disk.f_flag & os.ST_NOEXEC
    return _SHARED_MEMORY if is_usable else None
