"""The keys that find and select things: control groups, idlers, the army and alerts."""

import math
from collections import defaultdict

import numpy as np
import pygame
from pygame import Event

from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR, FACTORY, RAIDER, WORKER
from game.modes.skirmish.view.alerts import Alerts
from game.modes.skirmish.view.frame import Mask
from game.modes.skirmish.view.selection import Group, only_row
from game.modes.skirmish.view.staff import Staff
from game.ui import keys
from game.ui.field.roaming import RoamingCamera
from game.ui.keys import Key, chord, letter

IDLE, ARMY, FACTORIES = letter("I"), chord(letter("A")), chord(letter("F"))
HOME = chord(letter("C"))
JUMP = Key("Space", (pygame.K_SPACE,))


class Shortcuts:
    def __init__(self, staff: Staff, camera: RoamingCamera, alerts: Alerts) -> None:
        self._staff, self._camera, self._alerts = staff, camera, alerts
        self.groups: defaultdict[int, Group] = defaultdict(Group)
        self._last_key, self._since = 0, math.inf

    @property
    def idlers(self) -> Mask:
        """Builders and factories with nothing to do, but for workers that have a tree to follow."""
        figures = self._staff.frame.figures
        builders = self._own(COMMANDER, COMMANDER if self._staff.player.delegates else WORKER)
        is_idle: Mask = (figures["is_idle"] == 1) & (figures["slot"] != self._staff.player.wheel)
        return (builders | self._own(FACTORY, FACTORY)) & is_idle

    def update(self, real_seconds: float) -> None:
        self._since += real_seconds

    def take_key(self, event: Event) -> bool:
        """Returns whether it was one of these. Struck twice, a key looks at what it selects."""
        staff = self._staff
        is_double = event.key == self._last_key and self._since < keys.DOUBLE_SECONDS
        self._last_key, self._since = event.key, 0.0
        if IDLE.struck(event):
            self.next_idler()
        elif JUMP.struck(event):
            self._look_at(self._own(COMMANDER, COMMANDER))
            self._camera.centre_on(self._alerts.latest_place or self._camera.focus)
        elif (chosen := self._chosen_by(event)) is not None:
            staff.select(chosen)
            if is_double:
                self._look_at(chosen)
        else:
            return False
        return True

    def next_idler(self) -> None:
        """With Shift, all of them."""
        staff, idle = self._staff, self.idlers
        if not len(rows := np.flatnonzero(idle)):
            return
        later = rows[rows > np.flatnonzero(staff.selected & idle).max(initial=-1)]
        chosen = only_row(staff.frame, (later if len(later) else rows)[0])
        staff.select(idle if staff.app.held.shift else chosen)
        self._look_at(chosen)

    def _chosen_by(self, event: Event) -> Mask | None:
        staff, frame = self._staff, self._staff.frame
        spans = {ARMY: (RAIDER, EXTRACTOR - 1), FACTORIES: (FACTORY,) * 2, HOME: (COMMANDER,) * 2}
        for key, span in spans.items():
            if key.struck(event):
                return self._own(*span)
        for number in range(1, 10):
            if keys.digit(number).struck(event):
                group, selected = self.groups[number], staff.selected & frame.own
                if keys.is_chord(event):
                    group.become(frame, selected)
                    staff.banners.say("group", f"Group {number} is set", seconds=1)
                return group.among(frame) | selected & staff.app.held.shift
        return None

    def _own(self, first: int, last: int) -> Mask:
        frame = self._staff.frame
        own: Mask = frame.own & (frame.figures["kind"] >= first) & (frame.figures["kind"] <= last)
        return own

    def _look_at(self, figures: Mask) -> None:
        if figures.any():
            places = self._staff.frame.figures["place"][figures]
            self._camera.centre_on(np.median(places, axis=0).tolist())
