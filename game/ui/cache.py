"""One store for rendered surfaces, bounded in bytes because a 4K sprite weighs nine 720p ones."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_MOST_BYTES = 32 << 20


class SurfaceCache:
    """Forgets the surfaces that have gone unused for longest."""

    def __init__(self, most_bytes: int) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = most_bytes

    def __call__(self, render: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(render)
        def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (render, args, *kwargs.items()) if kwargs else (render, args)
            if (surface := self._surfaces.get(key)) is None:
                return self._keep(key, render(*args, **kwargs))
            self._surfaces.move_to_end(key)
            return surface

        return fetch

    def _keep(self, key: Hashable, surface: Surface) -> Surface:
        self._room -= _weight(surface)
        while self._room < 0 and self._surfaces:
            self._room += _weight(self._surfaces.popitem(last=False)[1])
        self._surfaces[key] = surface
        return surface


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.height


cached_surface = SurfaceCache(_MOST_BYTES)
