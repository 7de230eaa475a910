"""What is drawn on the field for whoever gives the orders: queues, plans, ranges and ghosts."""

from collections.abc import Mapping
from functools import partial

import numpy as np
import pygame
from pygame import FRect, Surface

from game.modes.skirmish import kinds
from game.modes.skirmish.fog import HILL_GAIN
from game.modes.skirmish.labour import CARETAKER_REACH
from game.modes.skirmish.recruitment import TRAINING_RADIUS
from game.modes.skirmish.shield import HOME_RADIUS
from game.modes.skirmish.view import flags, looks
from game.modes.skirmish.view.frame import COLUMNS, STATS, Frame, place_of, points_of
from game.modes.skirmish.view.selection import Group
from game.modes.skirmish.view.staff import Fighting, Placing, Planting, Staff
from game.modes.skirmish.view.surveying import plans_of, queues_of
from game.modes.skirmish.world import Task
from game.ui import style
from game.ui.field.roaming import RoamingCamera
from game.ui.field.stamps import stamp
from game.ui.field.tiles import HILL
from game.ui.sprites import place
from game.ui.style import GAP, Colour, Point, mix
from game.ui.text import font, lettering

_TASKS = {Task.MOVE: style.GREEN, Task.FIGHT: style.RED, Task.ATTACK: style.RED}
_MOST_TRAILS = 24
_AURAS = {
    kinds.CARETAKER: CARETAKER_REACH,
    kinds.SCHOOL: TRAINING_RADIUS,
    kinds.BARRACKS: TRAINING_RADIUS,
}


def draw_orders(camera: RoamingCamera, staff: Staff) -> None:
    """Under the units."""
    frame, world = staff.frame, staff.console.match.world
    figures, colour = frame.figures, looks.LOOKS[staff.console.seat].colour
    builders = figures["slot"][frame.own & (figures["kind"] <= kinds.WORKER)].tolist()
    for plan in sorted(plans_of(world, builders)):
        _draw_plan(camera, plan.kind, plan.centre, colour, 0.35)
    _draw_queues(camera, staff)
    if len(selected := figures.compress(staff.selected)) == 1:
        _draw_range(camera, int(selected[0]["kind"]), place_of(selected[0]))
        if selected[0]["slot"] == staff.player.commander:
            camera.ring((staff.player.start_x, staff.player.start_y), HOME_RADIUS, _faint(colour))
    for factory in figures.take(figures["slot"].searchsorted(staff.factories)):
        line = staff.console.line_of(int(factory["slot"]))
        x, y = camera.on_stage(rally := (line.rally_x, line.rally_y))
        camera.line(place_of(factory), rally, _faint(colour))
        camera.canvas.icon("skirmish/rally", (x + 6, y - 11), 28, colour)


def draw_groups(
    camera: RoamingCamera, frame: Frame, blend: float, groups: Mapping[int, Group]
) -> None:
    """Its control group's number, by each member."""
    numbers = np.zeros(len(frame.figures), int)
    for number in sorted(groups, reverse=True):
        numbers[groups[number].among(frame)] = number
    corners = frame.places(blend) + COLUMNS["radius"][frame.figures["kind"]][:, None] * (-1.2, 1)
    numeral = partial(_numeral, camera.canvas.px(style.TINY.size - 1))
    stamp(camera.surface, numeral, camera.pixels(corners[numbers > 0]), numbers[numbers > 0])


def draw_pointer(camera: RoamingCamera, staff: Staff, pointer: Point) -> None:
    """What a click there would do."""
    point, words, colour = camera.on_field(pointer), "", style.TEXT
    match staff.pending:
        case Placing(kind):
            site = staff.site_for(kind, point)
            words, colour = site.fault, style.GREEN if site.fits else style.RED
            _draw_range(camera, kind, site.centre)
            _draw_plan(camera, kind, site.centre, colour, 0.75)
        case Planting(stance):
            flag = flags.Flag(stance, point, flags.USUAL_RADIUS, flags.USUAL_HEADS)
            flags.draw_flag(camera, flag, "Drag to set its radius", flags.COLOURS[stance], True)
        case Fighting():
            words, colour = "Attack-move", style.RED
            camera.canvas.icon("crosshair", pointer, 30, colour)
        case None if (intent := staff.intent_at(point)) and intent.verb not in ("Move", "Rally"):
            words, colour = intent.verb, intent.colour
    if words:
        canvas = camera.canvas
        plate = FRect(pointer, (round(canvas.measure(words, style.LABEL)) + 2 * GAP, 20))
        plate = plate.move(18, 16).clamp(camera.area)
        canvas.box(plate, style.BACKGROUND, colour, style.TIGHT)
        canvas.text(words, (plate.left + GAP, plate.centery), style.LABEL, colour)


def _draw_queues(camera: RoamingCamera, staff: Staff) -> None:
    """Every waypoint, and the way there for a fair sample of a crowd."""
    if not (movers := staff.movers):
        return
    orders, is_queued = queues_of(staff.console.match.world, movers)
    figures = staff.frame.figures
    starts = figures["place"][figures["slot"].searchsorted(movers)]
    busy = np.flatnonzero(is_queued[:, 0])
    for row in busy[:: len(busy) // _MOST_TRAILS + 1].tolist():
        last = starts[row].tolist()
        for task, *goal in orders[row][is_queued[row]][["task", "x", "y"]].tolist():
            camera.line(last, goal, _faint(_TASKS.get(task, style.GOLD)))
            last = goal
    waypoints = orders[is_queued]
    pixels, picture = camera.pixels(points_of(waypoints)), partial(_waypoint, camera.canvas.px(11))
    stamp(camera.surface, picture, pixels, waypoints["task"])


def _numeral(size: int, number: int) -> Surface:
    return lettering(str(number), font(size, bold=True), style.TEXT)


def _waypoint(side: int, task: int) -> Surface:
    mark = {Task.MOVE: "dot", Task.FIGHT: "cross", Task.ATTACK: "cross"}.get(Task(task), "diamond")
    return looks.token(f"marks/{mark}", side, _TASKS.get(Task(task), style.GOLD))


def _draw_plan(camera: RoamingCamera, kind: int, at: Point, colour: Colour, opacity: float) -> None:
    picture = looks.portrait(looks.side_of(kind, camera.tile), kind, colour, opacity)
    place(camera.surface, picture, camera.pixel(at))
    square = FRect((0, 0), (STATS[kind].width * camera.tile,) * 2).move_to(center=camera.pixel(at))
    edge = mix(style.PANEL, colour, opacity + 0.25)
    pygame.draw.rect(camera.surface, edge, square.inflate(4, 4), camera.canvas.px(2 * opacity))


def _draw_range(camera: RoamingCamera, kind: int, at: Point) -> None:
    stats, (column, row) = STATS[kind], map(int, at)
    is_high = (camera.level.kinds[row : row + 1, column : column + 1] == HILL).any()
    radar = stats.radar * (HILL_GAIN if is_high else 1.0)
    for radius, colour in ((stats.reach, style.RED), (radar or _AURAS.get(kind), style.BLUE)):
        if radius:
            camera.ring(at, radius, _faint(colour))


def _faint(colour: Colour) -> Colour:
    return mix(style.PANEL, colour, 0.5)
