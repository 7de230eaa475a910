"""News that the viewer may have missed, listed in a corner of the field."""

import math
from dataclasses import dataclass

from pygame import FRect

from ai.records import as_rows
from game.modes.skirmish.events import Event, Happening
from game.modes.skirmish.kinds import COMMANDER, EXTRACTOR
from game.modes.skirmish.view.frame import Frame
from game.ui import sounds, style
from game.ui.audio import Sound, Speaker
from game.ui.canvas import RIGHT, Canvas
from game.ui.field.camera import Camera
from game.ui.keys import Key, draw_cap
from game.ui.style import GAP, Colour, Point

_SHOWN_SECONDS, _QUIET_SECONDS = 6.0, 15.0
_SAME_PLACE = 14.0  # tiles
_MOST_SHOWN = 4
_NEWS = (Happening.HIT, Happening.SITE_BLOCKED, Happening.AT_CAP)


@dataclass
class Alert:
    words: str
    colour: Colour
    place: Point | None = None
    age: float = 0.0


class Alerts:
    def __init__(self, speaker: Speaker, camera: Camera, names: list[str]) -> None:
        self._speaker, self._camera, self._names = speaker, camera, names
        self._recent: list[Alert] = []
        self._fallen: set[int] = set()

    @property
    def shown(self) -> list[Alert]:
        return [alert for alert in self._recent if alert.age < _SHOWN_SECONDS][-_MOST_SHOWN:]

    @property
    def latest_place(self) -> Point | None:
        return next((alert.place for alert in reversed(self._recent) if alert.place), None)

    def follow(self, frame: Frame, is_played: bool) -> None:
        for seat, standing in enumerate(frame.standings):
            if not standing.is_in and seat not in self._fallen:
                self._fallen.add(seat)
                self._raise(Alert(f"Knocked out: {self._names[seat]}", style.GOLD), sounds.ALARM)
        own = frame.events[frame.events["owner"] == frame.viewpoint.seat]
        if is_played and len(own):
            news = {(it.what, it.kind): it for it in as_rows(Event, own) if it.what in _NEWS}
            for event in news.values():
                self._report(event)

    def update(self, seconds: float) -> None:
        for alert in self._recent:
            alert.age += seconds
        self._recent = [alert for alert in self._recent if alert.age < _QUIET_SECONDS]

    def draw(self, canvas: Canvas, corner: Point, jump: Key) -> None:
        """Upward from a bottom left corner."""
        bottom, latest = corner[1], self.latest_place
        for alert in reversed(self.shown):
            has_cap = alert.place is not None and alert.place is latest
            width = min(round(canvas.measure(alert.words, style.LABEL)), 300)
            plate = FRect(corner[0], bottom - 26, width + 2 * GAP + 56 * has_cap, 26)
            canvas.box(plate, style.BACKGROUND, alert.colour)
            at = plate.left + GAP, plate.centery
            canvas.text(alert.words, at, style.LABEL, alert.colour, width=width + 2)
            if has_cap:
                draw_cap(canvas, jump.label, (plate.right - style.TIGHT, plate.centery), RIGHT)
            bottom = plate.top - style.TIGHT

    def _report(self, event: Event) -> None:
        at = event.x, event.y
        if event.what == Happening.SITE_BLOCKED:
            self._raise(Alert("A building site is blocked", style.GOLD, at), sounds.REFUSAL)
        elif event.what == Happening.AT_CAP:
            what = "Building" if event.kind < EXTRACTOR else "Unit"
            self._raise(Alert(f"{what} cap reached", style.GOLD, at), sounds.REFUSAL)
        elif event.kind == COMMANDER:
            self._raise(Alert("Your commander is under attack", style.RED, at), sounds.ALARM)
        elif not self._camera.visible_tiles().collidepoint(at):
            what = "Your base is" if event.kind >= EXTRACTOR else "Your units are"
            self._raise(Alert(f"{what} under attack", style.RED, at), sounds.ALARM)

    def _raise(self, alert: Alert, sound: Sound) -> None:
        """Unless it was said of that place a moment ago."""
        for old in self._recent:
            is_near = math.dist(old.place or (0, 0), alert.place or (0, 0)) < _SAME_PLACE
            if old.words == alert.words and is_near:
                return
        self._recent.append(alert)
        self._speaker.play(sound)
