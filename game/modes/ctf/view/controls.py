"""Sending each key and click of a person in command to whatever it is meant for."""

from functools import partial

import pygame
from pygame import Event

from game.modes.ctf.view import sidebar
from game.modes.ctf.view.battlefield import Battlefield
from game.modes.ctf.view.deputy import Deputy
from game.modes.ctf.view.gestures import Selecting, Sending
from game.modes.ctf.view.looks import MANNERS
from game.modes.ctf.view.staff import Staff
from game.modes.ctf.view.wheel import Wheel
from game.modes.ctf.world import MAX_MEMBERS, Stance
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import CENTRE
from game.ui.field.gestures import Gesture
from game.ui.keys import Key, letter
from game.ui.trees.chips import Chip

EVERYBODY, RAID, GUARD, DRIVE, DELEGATE = map(letter, "EFGDU")
HOP = letter("E")
IDLE = Key("I", (pygame.K_i, pygame.K_SPACE))

_ARMY = keys.chord(letter("A"))
_GROUPS = range(1, 10)


class Controls:
    def __init__(self, app: App, staff: Staff, deputy: Deputy, field: Battlefield) -> None:
        self._app, self._staff, self._deputy, self._field = app, staff, deputy, field
        self.wheel = Wheel(app, staff, deputy, field.camera)
        self._gesture: tuple[int, Gesture] | None = None  # and the button that holds it
        self._groups = {digit: {digit - 1} for digit in _GROUPS}

    @property
    def chips(self) -> list[Chip]:
        """The four orders come first."""
        staff, idle, has_any = self._staff, len(self._staff.idle), bool(self._staff.selected)
        gaits = [
            Chip(it.name.title(), partial(staff.choose_gait, it), MANNERS[it].key, it == staff.gait)
            for it in (Stance.MOVE, Stance.CHARGE, Stance.ATTACK)
        ]
        return [
            *gaits,
            Chip("Defend", self._defend, MANNERS[Stance.DEFEND].key, is_useful=has_any),
            Chip("Their flag", partial(staff.send_to_flag, 1), RAID, is_useful=has_any),
            Chip("Your flag", partial(staff.send_to_flag, 0), GUARD, is_useful=has_any),
            Chip("Everybody", self._select_all, EVERYBODY),
            Chip(f"Idle: {idle}", staff.select_idle, IDLE, idle > 0, idle > 0),
            Chip("Drive one", self.wheel.take, DRIVE),
            Chip("Deputy", self._deputy.toggle, DELEGATE, self._deputy.commands),
        ]

    def handle(self, event: Event, has_sidebar: bool) -> bool:
        """Returns whether the event was theirs."""
        if self.wheel.is_taken:
            if HOP.struck(event):
                self.wheel.hop_on()
            return not keys.is_chord(event) and self.wheel.stick.handle(event)
        if event.type == pygame.KEYDOWN:
            return self._take_key(event)
        if event.type == pygame.MOUSEBUTTONDOWN and self._points_at_field:
            self._press_field(event.button)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if has_sidebar:
                self._press_sidebar()
        elif event.type == pygame.MOUSEBUTTONUP and self._gesture:
            button, gesture = self._gesture
            if event.button == button:
                self._gesture = None
                gesture.move(self._pointed)
                gesture.finish()
        return False

    def update(self) -> None:
        if self._gesture and self._gesture[0] in self._app.held.buttons:
            self._gesture[1].move(self._pointed)
        else:
            self._gesture = None  # its release went to a dialog

    def cancel(self) -> bool:
        """Drop whatever is half done. Returns whether there was anything."""
        was_busy, self._gesture = bool(self._gesture), None
        return was_busy

    def draw(self) -> None:
        if self._gesture:
            self._gesture[1].draw()
        elif self._staff.selected and self._points_at_field and not self.wheel.is_taken:
            self._draw_errand()

    def _draw_errand(self) -> None:
        if errand := self._staff.errand_at(self._pointed):
            camera, (words, (x, y)) = self._field.camera, errand
            camera.sprite("brackets", (x, y), 4.0, style.GOLD)
            x, y = camera.on_stage((x, y + 2.0))
            camera.canvas.text(words, (x, y + style.PAD), style.LABEL, style.GOLD, CENTRE)

    @property
    def _points_at_field(self) -> bool:
        return self._field.camera.area.collidepoint(self._app.pointer)

    @property
    def _pointed(self) -> style.Point:
        return self._field.camera.on_field(self._app.pointer)

    def _take_key(self, event: Event) -> bool:
        if digit := next((it for it in _GROUPS if keys.digit(it).struck(event)), None):
            if keys.is_chord(event):
                self._groups[digit] = set(self._staff.selected)
            else:
                self._select(self._groups[digit])
            return True
        if _ARMY.struck(event):
            self._select_all()
        for chip in () if keys.is_chord(event) else self.chips:
            if chip.key and chip.key.struck(event):
                chip.action()
                return True
        return False

    def _press_field(self, button: int) -> None:
        staff, shift = self._staff, self._app.held.shift
        if button == pygame.BUTTON_LEFT:
            self._gesture = button, Selecting(staff, self._field.camera, self._pointed, shift)
        elif button == pygame.BUTTON_RIGHT and shift:
            staff.watch_also(self._pointed)
        elif button == pygame.BUTTON_RIGHT:
            self._gesture = button, Sending(staff, self._field, self._pointed)

    def _press_sidebar(self) -> None:
        pointer, heads = self._app.pointer, self._staff.console.team.heads
        for area, chip in sidebar.placed(self.chips, heads):
            if area.collidepoint(pointer):
                chip.action()
        for number in range(heads):
            if sidebar.tile_of(number).collidepoint(pointer):
                self._select({number})

    def _select(self, numbers: set[int]) -> None:
        self._staff.select(self._staff.selected ^ numbers if self._app.held.shift else numbers)

    def _select_all(self) -> None:
        self._staff.select(range(MAX_MEMBERS))

    def _defend(self) -> None:
        self._staff.defend(self._pointed if self._points_at_field else None)
