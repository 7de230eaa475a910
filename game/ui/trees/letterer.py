"""Spreading over several frames the lettering that a zoom calls for."""

import time
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

_RATION_SECONDS = 0.0004  # a frame
_MOST_KEPT = 400


class Letterer:
    """Until its turn comes, a picture is stood in for by the last one, stretched."""

    def __init__(self) -> None:
        self._latest: dict[Hashable, tuple[int, Surface]] = {}
        self._size = 0
        self._is_behind = False
        self._seconds_left: float | None = None  # None unless a zoom is being caught up with

    def begin_frame(self, size: int) -> None:
        is_zooming = self._is_behind or self._size not in (0, size)
        self._seconds_left = _RATION_SECONDS if is_zooming else None
        self._size, self._is_behind = size, False
        if len(self._latest) > _MOST_KEPT:
            self._latest.clear()

    def picture(self, key: Hashable, render: Callable[[], Surface]) -> Surface | None:
        size, latest = self._latest.get(key, (0, None))
        if size == self._size:
            return latest
        if self._seconds_left is not None and self._seconds_left <= 0:
            self._is_behind = True
            return latest and pygame.transform.scale_by(latest, self._size / size)
        start = time.perf_counter()
        self._latest[key] = self._size, (latest := render())
        if self._seconds_left is not None:
            self._seconds_left -= time.perf_counter() - start
        return latest
