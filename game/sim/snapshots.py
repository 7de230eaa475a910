"""Copies and checksums of a match's state."""

import hashlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from ai.records import Grid, Slots, raw_bytes

Records = Slots[Any] | Grid[Any]
Snapshot = tuple[bytes, ...]  # for this process and its children; never for a file


def take_snapshot(state: Iterable[Records]) -> Snapshot:
    return tuple(raw_bytes(records).tobytes() for records in state)


def restore_snapshot(state: Iterable[Records], snapshot: Snapshot) -> None:
    for records, saved in zip(state, snapshot, strict=True):
        raw_bytes(records)[:] = np.frombuffer(saved, np.uint8)


def checksum(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:32]
