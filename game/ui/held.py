"""What the player is holding down, followed across changes of scene."""

import pygame
from pygame import Event

from game.ui.style import Point

SHIFTS = (pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT)


class Held:
    def __init__(self) -> None:
        self.scancodes: set[int] = set()
        self.buttons: set[int] = set()
        self.pointer: Point = pygame.mouse.get_pos()  # in the window's pixels

    @property
    def shift(self) -> bool:
        return not self.scancodes.isdisjoint(SHIFTS)

    def see(self, event: Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self.scancodes.add(event.scancode)
            case pygame.KEYUP:
                self.scancodes.discard(event.scancode)
            case pygame.MOUSEBUTTONDOWN:
                self.buttons.add(event.button)
                self.pointer = event.pos
            case pygame.MOUSEBUTTONUP:
                self.buttons.discard(event.button)
            case pygame.MOUSEMOTION:
                self.pointer = event.pos
