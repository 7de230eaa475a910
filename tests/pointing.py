"""A person's mouse on a field, for the modes that are commanded with one."""

import pygame


class Pointing:
    """It wants a `game`, and a person's `click_at` and `drag`. Places are in tiles."""

    def on_stage(self, place):
        return self.game.field.camera.on_stage(place)

    def left(self, place):
        self.click_at(self.on_stage(place))

    def right(self, place):
        self.click_at(self.on_stage(place), pygame.BUTTON_RIGHT)

    def sweep(self, start, end, button=pygame.BUTTON_LEFT):
        self.drag(self.on_stage(start), self.on_stage(end), button)
