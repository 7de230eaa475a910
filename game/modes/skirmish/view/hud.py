"""All that lies over the field: the minimap, the switches above it, the card and the dossier."""

from pygame import FRect

from game.modes.skirmish.kinds import NAMES, WORKER
from game.modes.skirmish.view import card, dossier, minimap, overlays, shortcuts, strategy_card
from game.modes.skirmish.view.alerts import Alerts
from game.modes.skirmish.view.battlefield import AREA, Battlefield, start_of
from game.modes.skirmish.view.card import Card
from game.modes.skirmish.view.commands import card_for
from game.modes.skirmish.view.dossier import Dossier
from game.modes.skirmish.view.frame import Frame
from game.modes.skirmish.view.minimap import Minimap
from game.modes.skirmish.view.recorder import Recorder
from game.modes.skirmish.view.shortcuts import Shortcuts
from game.modes.skirmish.view.staff import Staff
from game.modes.skirmish.view.wheel import Wheel
from game.ui.canvas import Canvas
from game.ui.difficulty.gauge import CARD
from game.ui.keys import letter
from game.ui.style import GAP, TIGHT, Point
from game.ui.trees.chips import Chip, Placed, draw_chips

OVERLAY, DELEGATE, PILOT, WHOSE_VIEW = map(letter, "OUJW")

_SWITCH = FRect(minimap.BOX.left, minimap.BOX.top - 22 - TIGHT, minimap.BOX.width, 22)
_NARROWEST_DOSSIER = 280
_ROOM_FOR_BOTH = 700  # the legend, and the strategy beside it


class Hud:
    def __init__(self, staff: Staff, field: Battlefield, recorder: Recorder) -> None:
        self._staff, self._field, self._recorder = staff, field, recorder
        names = [seat.bot.name for seat in staff.console.match.seats]
        self.alerts = Alerts(staff.app.speaker, field.camera, names)
        self.shortcuts = Shortcuts(staff, field.camera, self.alerts)
        self.wheel, self.minimap = Wheel(staff, field.camera), Minimap(field)
        self.dossier = Dossier(staff, names)

    @property
    def card(self) -> Card | None:
        staff = self._staff
        if not (staff.is_in_command and staff.player.standing) or self.wheel.is_taken:
            return None
        return Card(card_for(staff, self.wheel), self._field.camera.area)

    @property
    def switches(self) -> Placed:
        weaver, player = self._field.weaver, self._staff.player
        name = weaver.overlay or "none"
        chips = [Chip(f"Overlay: {name}", weaver.next_overlay, OVERLAY, name != "none")]
        if not self._staff.is_in_command:
            seat, sees_all = self._staff.frame.viewpoint
            whose = "everything" if sees_all else f"player {seat + 1}'s"
            chips.append(Chip(f"View: {whose}", self._next_view, WHOSE_VIEW, not sees_all))
        else:
            delegates, piloted = bool(player.delegates), bool(player.piloted)
            chips.append(Chip("Workers follow a tree", self._delegate, DELEGATE, delegates))
            if self._staff.console.match.cockpit:
                chips.append(Chip("Pilot flies the tanks", self._hand_over, PILOT, piloted))
            if words := self._about_idlers():
                chips.append(Chip(words, self.shortcuts.next_idler, shortcuts.IDLE, True))
        return [(_SWITCH.move(0, -row * (_SWITCH.h + TIGHT)), it) for row, it in enumerate(chips)]

    @property
    def room_for_timeline(self) -> FRect:
        """Over the dossier, or if that leaves it too short, over the card too."""
        field = self._field.camera.area
        left, right = minimap.BOX.right, field.right - card.WIDTH - GAP
        if right - left >= dossier.WIDEST:
            return FRect(left, field.top, right - left, field.height - dossier.HEIGHT - TIGHT)
        return FRect(left, field.top, field.right - left, minimap.BOX.top - field.top)

    @property
    def room_for_banners(self) -> FRect:
        """Between the legend and the scoreboard, or beside a panel, under the legend."""
        field = self._field.camera.area
        if field == AREA:
            return field.inflate(-2 * overlays.LEGEND_SIZE[0], -2 * GAP)
        top = self._legend_top + (overlays.LEGEND_SIZE[1] + GAP) * bool(self._field.weaver.overlay)
        taken = strategy_card.WIDEST if field.width >= _ROOM_FOR_BOTH else CARD[0] * self.has_gauge
        return FRect(0, top, field.width - taken, field.bottom - top)

    @property
    def has_gauge(self) -> bool:
        """Beside a wide panel, the legend and the banners need its room."""
        return self._field.camera.area.width >= _ROOM_FOR_BOTH or not self._field.weaver.overlay

    def covers(self, pointer: Point) -> bool:
        areas = [minimap.BOX, self.dossier.area, *(area for area, _ in self.switches)]
        areas += [offered.area] if (offered := self.card) else []
        return any(area.collidepoint(pointer) for area in areas)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        field, pointer, switches = self._field.camera.area, self._staff.app.pointer, self.switches
        self.minimap.draw(canvas, frame, self.alerts.shown)
        draw_chips(canvas, switches, pointer)
        self.alerts.draw(canvas, (GAP, switches[-1][0].top - GAP), shortcuts.JUMP)
        if overlay := self._field.weaver.overlay:
            legend = FRect((GAP, self._legend_top), overlays.LEGEND_SIZE)
            overlays.draw_legend(canvas, overlay, legend)
        left, right = minimap.BOX.right + GAP, field.right - card.WIDTH - 2 * GAP
        area = FRect(0, 0, min(right - left, dossier.WIDEST), dossier.HEIGHT)
        area.midbottom = (left + right) / 2, minimap.BOX.bottom
        self.dossier.draw(canvas, area if right - left >= _NARROWEST_DOSSIER else FRect())
        if offered := self.card:
            offered.draw(canvas, self._staff.console.seat, pointer)

    @property
    def _legend_top(self) -> float:
        field = self._field.camera.area
        return field.top + GAP + (strategy_card.HEIGHT + GAP) * (field.width < _ROOM_FOR_BOTH)

    def _about_idlers(self) -> str:
        kinds = self._staff.frame.figures["kind"][self.shortcuts.idlers].tolist()
        if len(kinds) == 1:
            return f"Idle {NAMES[kinds[0]]}"
        what = "workers" if set(kinds) == {WORKER} else "builders"
        return f"Idle {what}: {len(kinds)}" if kinds else ""

    def _next_view(self) -> None:
        self._recorder.next_view()
        camera, (seat, sees_all) = self._field.camera, self._staff.frame.viewpoint
        if not sees_all:
            camera.centre_on(start_of(camera.level, seat))

    def _delegate(self) -> None:
        self._staff.console.delegate(not self._staff.player.delegates)

    def _hand_over(self) -> None:
        self._staff.console.hand_tanks_to_pilot(not self._staff.player.piloted)
