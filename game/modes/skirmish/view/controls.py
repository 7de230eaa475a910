"""Sending each key and click to whatever it is meant for."""

import math

import pygame
from pygame import Event

from game.modes.skirmish.view import hud, markings, minimap
from game.modes.skirmish.view.commands import Command
from game.modes.skirmish.view.gestures import begin_gesture
from game.modes.skirmish.view.hud import Hud
from game.modes.skirmish.view.selection import figure_at, only_row
from game.modes.skirmish.view.staff import Fighting, Placing, Planting, Staff
from game.ui import keys, sounds
from game.ui.field.gestures import Gesture
from game.ui.field.roaming import RoamingCamera, Scroller
from game.ui.style import Point

_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_SAME_SPOT = 8  # stage units between the halves of a double click


class Controls:
    def __init__(self, staff: Staff, camera: RoamingCamera, over_field: Hud) -> None:
        self._staff, self._camera, self._hud, self._app = staff, camera, over_field, staff.app
        self.scroller = Scroller(staff.app, camera)
        self._gesture: tuple[int, Gesture] | None = None  # and the button that holds it
        self._steers_minimap = False
        self._repeated: object = None  # what is still pending only because Shift was held
        self._last_click: Point = (0.0, 0.0)
        self._since_click = math.inf

    @property
    def points_at_field(self) -> bool:
        pointer = self._app.pointer
        return self._camera.area.collidepoint(pointer) and not self._hud.covers(pointer)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was theirs."""
        if event.type == pygame.KEYDOWN:
            return self._take_key(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            self._press(event.button)
        elif event.type == pygame.MOUSEMOTION:
            self._follow_pointer()
        elif event.type == pygame.MOUSEBUTTONUP and self._gesture:
            button, gesture = self._gesture
            if event.button == button:
                self._gesture = None
                gesture.finish()
        return False

    def update(self, real_seconds: float) -> None:
        staff, buttons = self._staff, self._app.held.buttons
        self._since_click += real_seconds
        self._steers_minimap &= pygame.BUTTON_LEFT in buttons
        if self._gesture and self._gesture[0] not in buttons:
            self._gesture = None  # its release went to a dialog
        is_spent = staff.pending is self._repeated and not self._app.held.shift
        if is_spent or (isinstance(staff.pending, Placing) and not staff.builders):
            staff.pending = None
        self._follow_pointer()

    def cancel(self) -> bool:
        """Drop whatever is half done. Returns whether there was anything."""
        was_busy = bool(self._gesture or self._staff.pending)
        self._gesture = self._staff.pending = None
        return was_busy

    def draw(self) -> None:
        if self._gesture:
            self._gesture[1].draw()
        elif self._staff.is_in_command and self.points_at_field:
            markings.draw_pointer(self._camera, self._staff, self._app.pointer)

    def _take_key(self, event: Event) -> bool:
        if self._staff.is_in_command and self._hud.shortcuts.take_key(event):
            return True
        if keys.is_chord(event):
            return False
        for _, chip in self._hud.switches:
            if chip.key and chip.key.struck(event):
                chip.action()
                return True
        for _, command in card.placed if (card := self._hud.card) else ():
            if command.key.struck(event):
                self._obey(command, pygame.BUTTON_LEFT)
                return True
        if hud.PILOT.struck(event) and self._staff.is_in_command:
            self._staff.refuse("This game has no pilot. Choose one in the set-up")
        return False

    def _press(self, button: int) -> None:
        pointer, card = self._app.pointer, self._hud.card
        if minimap.BOX.collidepoint(pointer):
            self._press_minimap(button)
        elif self.points_at_field:
            self._press_field(button)
        elif card and (command := card.command_at(pointer)):
            self._obey(command, button)
        elif button == pygame.BUTTON_LEFT:
            self._hud.dossier.press(pointer)
            for area, chip in self._hud.switches:
                if area.collidepoint(pointer):
                    chip.action()

    def _press_minimap(self, button: int) -> None:
        """An order there is a click on the field at that place."""
        staff, point = self._staff, self._hud.minimap.on_field(self._app.pointer)
        wants_place = isinstance(staff.pending, Planting | Fighting)
        if button == pygame.BUTTON_LEFT and not wants_place:
            self._steers_minimap = True
            self._follow_pointer()
        elif staff.is_in_command and (gesture := begin_gesture(staff, self._camera, button, point)):
            gesture.finish()

    def _press_field(self, button: int) -> None:
        staff, pointer = self._staff, self._app.pointer
        point = self._camera.on_field(pointer)
        is_near = math.dist(pointer, self._last_click) < _SAME_SPOT
        is_double = is_near and self._since_click < keys.DOUBLE_SECONDS
        self._last_click, self._since_click = pointer, math.inf if staff.pending else 0.0
        if self._staff.is_in_command:
            gesture = begin_gesture(staff, self._camera, button, point, is_double)
            self._gesture = (button, gesture) if gesture else None
            self._repeated = staff.pending if self._app.held.shift else None
        elif button == pygame.BUTTON_LEFT:
            staff.select(only_row(staff.frame, figure_at(staff.frame, point)))

    def _follow_pointer(self) -> None:
        if self._steers_minimap:
            self._camera.centre_on(self._hud.minimap.on_field(self._app.pointer))
        elif self._gesture:
            self._gesture[1].move(self._camera.on_field(self._app.pointer))

    def _obey(self, command: Command, button: int) -> None:
        action = command.action if button == pygame.BUTTON_LEFT else command.undo
        if not command.is_useful:
            self._staff.refuse(f"Nothing that is selected can {command.name.lower()}")
        elif action:
            self._app.speaker.play(sounds.CLICK)
            action()
