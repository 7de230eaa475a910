"""Which part of a chart is in view, and at what size."""

import math

from pygame import FRect, Vector2

from game.ui.style import GAP, Point

READABLE, _COMFORTABLE, _LARGEST = 0.75, 1.1, 2.2
_RIMS = GAP, GAP / 2
_ZOOM_STEP = 1.25  # zooming keeps to its powers, so that lettering can be used again
_LAG = 0.0005  # the share of its way to go that it has left after a second


class Viewport:
    def __init__(self) -> None:
        self.area = FRect(0, 0, 1, 1)  # on the stage
        self.zoom = 1.0
        self.shows_all = False  # however small that makes it
        self._size: Point = (1.0, 1.0)
        self._fits = Vector2(1, 1)
        self._corner = Vector2()  # the point of the chart at the area's top left
        self._is_automatic = True

    @property
    def zooms(self) -> Vector2:
        """Across and down. Far out, a tall tree keeps its width, or it would be only a thread."""
        return Vector2(max(self.zoom, min(self._fits.x, READABLE)), self.zoom)

    def frame(self, area: FRect, size: Point) -> None:
        """Show a chart of this size in this area."""
        self.area, self._size, self._fits = area, size, fits_of(size, area)
        if self._is_automatic and (self.shows_all or self._fitting >= READABLE):
            self.zoom = min(self._fitting, _COMFORTABLE)
        elif self._is_automatic:
            # What must be scrolled a long way in any case may as well be at its full size.
            self.zoom = READABLE if self._fits.y > 0.6 else min(max(self._fits.x, READABLE), 1.0)
        self._keep_in_bounds()

    def fit(self) -> None:
        """The whole chart, or if that is already in view, as much as can be read."""
        self.shows_all = not self.shows_all and self._fitting < READABLE
        self._is_automatic = True

    def on_stage(self, area: FRect) -> FRect:
        zooms = self.zooms.elementwise()
        return FRect(
            (area.topleft - self._corner) * zooms + self.area.topleft, Vector2(area.size) * zooms
        )

    def on_chart(self, point: Point) -> Point:
        x, y = (Vector2(point) - self.area.topleft).elementwise() / self.zooms + self._corner
        return x, y

    def zoom_by(self, steps: int, about: Point) -> None:
        anchor = Vector2(self.on_chart(about))
        zoom = _ZOOM_STEP ** (round(math.log(self.zoom, _ZOOM_STEP)) + steps)
        self.zoom = min(max(zoom, min(self._fitting, READABLE)), _LARGEST)
        self._is_automatic = self.shows_all = False
        self._corner += anchor - self.on_chart(about)
        self._keep_in_bounds()

    def pan(self, by: Point) -> None:
        self._corner -= Vector2(by).elementwise() / self.zooms
        self._keep_in_bounds()

    def bring_in(self, wanted: FRect, seconds: float = math.inf) -> None:
        """Glide the least way that shows an area of the chart."""
        room = self.area.inflate(-2 * GAP, -self.area.height / 4)
        shown = self.on_stage(wanted)
        x, y = (Vector2(shown.clamp(room).topleft) - shown.topleft) * (1.0 - _LAG**seconds)
        self.pan((x, y))

    @property
    def _fitting(self) -> float:
        return min(self._fits)

    def _keep_in_bounds(self) -> None:
        for axis, (rim, zoom) in enumerate(zip(_RIMS, self.zooms, strict=True)):
            furthest = self._size[axis] + (rim - self.area.size[axis]) / zoom
            self._corner[axis] = max(min(self._corner[axis], furthest), -rim / zoom)


def fits_of(size: Point, area: FRect) -> Vector2:
    """The zoom at which a chart just fits across an area, and down it."""
    return (area.size - 2 * Vector2(_RIMS)).elementwise() / Vector2(size)
