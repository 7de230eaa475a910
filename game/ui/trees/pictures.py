"""The pictures that nodes are put together from, in pixels. A frame only copies them."""

import pygame
from pygame import Surface

from game.ui import style
from game.ui.boxes import Finish, paint_box
from game.ui.cache import SurfaceCache
from game.ui.sprites import place, sprite
from game.ui.style import Colour, mix
from game.ui.text import zoomed_font
from game.ui.trees.captions import (
    GLYPH_WIDTH,
    GLYPH_WIDTHS,
    MARK_ROOM,
    TEXT_SIZE,
    WORD_GAP,
    Caption,
)
from game.ui.trees.layout import HEIGHT
from game.ui.trees.tones import TONES

_MARK = 10

_cached = SurfaceCache(24 << 20)  # their own, so that zooming does not push the field's sprites out


@_cached
def plate(width: int, height: int, is_round: bool, tone: int) -> Surface:
    """A node without its caption. It is opaque, which copies fastest."""
    picture, ends = Surface((width, height)), _shortest_plate(height, is_round, tone)
    middle = ends.width - height // 2 - 1
    pygame.transform.scale(ends.subsurface(middle, 0, 1, height), picture.size, picture)
    picture.blit(ends, (0, 0), (0, 0, middle, height))
    picture.blit(ends, (width - ends.width + middle, 0), (middle, 0, ends.width, height))
    return picture


@_cached
def inscription(caption: Caption, size: int, room: int, lit: bool) -> Surface:
    """A caption in letters of this size, squeezed a little if hinting has made it too long."""
    scale, colour = size / TEXT_SIZE, style.TEXT if lit else style.MUTED
    pieces: list[tuple[Surface, float]] = []  # and their middles
    x = 0.0
    for glyph in caption.glyphs:
        width = GLYPH_WIDTHS.get(glyph, GLYPH_WIDTH) * scale
        pieces.append((sprite(f"trees/{glyph}", size, colour), x + width / 2))
        x += width
    for words, ink in ((caption.name, colour), (caption.details, mix(style.PANEL, colour, 0.8))):
        if words:
            letters = note(words, size, ink)
            x += WORD_GAP * scale * (1.0 if pieces else 0.4) + letters.width
            pieces.append((letters, x - letters.width / 2))
    picture = Surface((round(x) + 1, round(HEIGHT * scale)), pygame.SRCALPHA)
    for piece, middle in pieces:
        place(picture, piece, (middle, picture.height / 2))
    if picture.width > room:
        return pygame.transform.smoothscale(picture, (room, picture.height))
    return picture


@_cached
def note(words: str, size: int, colour: Colour) -> Surface:
    return zoomed_font(size).render(words, True, colour)


@_cached
def _shortest_plate(height: int, is_round: bool, tone: int) -> Surface:
    state, fill, edge, strength = TONES[tone]
    scale = height / HEIGHT
    picture = Surface((round(MARK_ROOM * scale) + height // 2 + 1, height))
    picture.fill(style.BACKGROUND)
    corner = height // 2 if is_round else max(round(3 * scale), 1)
    paint_box(picture, picture.get_rect(), Finish(fill, edge, corner, max(round(scale), 1)))
    mark, opacity = sprite(state.mark, _MARK * scale, state.colour), 0.4 + 0.6 * (strength or 1)
    place(picture, mark, ((MARK_ROOM - _MARK / 2 - 1) * scale, height / 2), opacity)
    return picture
