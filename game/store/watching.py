"""Noticing that another program has saved a file."""

from pathlib import Path

_LOOK_SECONDS = 0.1
_ABSENCE_SECONDS = 2.0  # some editors remove a file before they write it again

_Stamp = tuple[int, ...]  # empty for a file that is not there


class FileWatch:
    """Its first report is of the file as it is, which may have changed since it was read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen: _Stamp | None = None
        self._reported: _Stamp | None = None
        self._since_look = self._since_change = 0.0

    def has_changed(self, seconds: float) -> bool:
        """Let time pass. A change is reported once, when the file has stopped changing."""
        self._since_look += seconds
        self._since_change += seconds
        if self._since_look < _LOOK_SECONDS:
            return False
        self._since_look = 0.0
        if (stamp := self._stamp()) != self._seen:
            self._seen, self._since_change = stamp, 0.0
            return False
        if stamp == self._reported or (not stamp and self._since_change < _ABSENCE_SECONDS):
            return False
        self._reported = stamp
        return True

    def _stamp(self) -> _Stamp:
        try:
            status = self.path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
