"""Drawing in stage units, at whatever scale the window has."""

from collections.abc import Sequence
from itertools import product

import pygame
from pygame import Font, FRect, Rect, Surface

from game.ui import style
from game.ui.boxes import Finish, draw_box
from game.ui.sprites import place, sprite
from game.ui.style import Colour, Face, Point
from game.ui.text import elide, font, lettering, wrap

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Canvas:
    """The largest stage that fits in the middle of a window."""

    def __init__(self, window: Surface) -> None:
        self.scale = min(window.width / style.WIDTH, window.height / style.HEIGHT)
        self.area = self.pixels(FRect(0, 0, style.WIDTH, style.HEIGHT))
        self.area.center = window.get_rect().center
        self.surface = window.subsurface(self.area.clip(window.get_rect()))

    def px(self, length: float) -> int:
        """A length in pixels, and never none."""
        return max(round(length * self.scale), 1)

    def pixel(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def pixels(self, area: FRect) -> Rect:
        left, top = round(area.left * self.scale), round(area.top * self.scale)
        right, bottom = round(area.right * self.scale), round(area.bottom * self.scale)
        return Rect(left, top, right - left, bottom - top)

    def from_window(self, pixel: Point) -> Point:
        """Where on the stage a mouse position is."""
        return (pixel[0] - self.area.x) / self.scale, (pixel[1] - self.area.y) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        face: Face = style.BODY,
        colour: Colour = style.TEXT,
        align: float = LEFT,
        width: float = style.WIDTH,
        opacity: float = 1.0,
    ) -> FRect:
        """One line, centred on the height of `at` and elided to `width`. Returns what it covers."""
        typeface = self._font(face)
        picture = lettering(elide(words, typeface, self.px(width)), typeface, colour)
        length = picture.width / self.scale
        covered = FRect(at[0] - align * length, at[1] - face.size / 2, length, face.size)
        place(self.surface, picture, self.pixel(covered.center), opacity)
        return covered

    def measure(self, words: str, face: Face) -> float:
        typeface = self._font(face)
        return typeface.size(elide(words, typeface, self.px(style.WIDTH)))[0] / self.scale

    def lines(self, words: str, face: Face, area: FRect) -> tuple[str, ...]:
        most_lines = max(int(area.height / face.leading), 1)
        return wrap(words, self._font(face), self.px(area.width), most_lines)

    def paragraph(
        self,
        words: str,
        area: FRect,
        face: Face = style.BODY,
        colour: Colour = style.TEXT,
        align: float = LEFT,
    ) -> float:
        """As much as fits in an area. Returns where it ends."""
        y = area.top
        for line in self.lines(words, face, area):
            self.text(line, (area.x + align * area.w, y + face.leading / 2), face, colour, align)
            y += face.leading
        return y

    def box(
        self,
        area: FRect,
        fill: Colour = style.PANEL,
        edge: Colour | None = style.LINE,
        corner: float = style.CORNER,
        opacity: float = 1.0,
    ) -> None:
        finish = Finish(fill, edge or fill, self.px(corner), self.px(1))
        draw_box(self.surface, self.pixels(area), finish, opacity)

    def fill(self, area: FRect, colour: Colour) -> None:
        self.surface.fill(colour, self.pixels(area))

    def outline(self, area: FRect, colour: Colour) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(area), self.px(2), self.px(style.GAP))

    def bar(self, area: FRect, share: float, colour: Colour) -> None:
        self.fill(area, style.RAISED)
        self.fill(FRect(area.topleft, (area.w * min(max(share, 0.0), 1.0), area.h)), colour)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        pygame.draw.aaline(self.surface, colour, self.pixel(start), self.pixel(end), self.px(width))

    def trace(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        """Thin lines side by side, because thick ones would bead at each point."""
        pixels = [self.pixel(point) for point in points]
        for dx, dy in product(range(self.px(width) * (len(points) > 1)), repeat=2):
            pygame.draw.aalines(self.surface, colour, False, [(x + dx, y + dy) for x, y in pixels])

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self.surface, colour, self.pixel(centre), self.px(radius))

    def icon(
        self, name: str, centre: Point, side: float, colour: Colour = style.TEXT, degrees: float = 0
    ) -> None:
        place(self.surface, sprite(name, side * self.scale, colour, degrees), self.pixel(centre))

    def _font(self, face: Face) -> Font:
        return font(self.px(face.size), face.bold)
