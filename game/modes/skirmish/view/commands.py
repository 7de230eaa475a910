"""The buttons that suit what is selected. Each has a key, and keeps its place on the card."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.modes.skirmish import kinds
from game.modes.skirmish.kinds import ABOUT, NAMES
from game.modes.skirmish.view import flags
from game.modes.skirmish.view.flags import Flag, flags_of
from game.modes.skirmish.view.staff import Fighting, Placing, Planting, Staff
from game.modes.skirmish.view.wheel import Wheel
from game.modes.skirmish.world import Stance
from game.ui import style
from game.ui.keys import Key, letter
from game.ui.style import Colour

Action = Callable[[], object]

TOP_KEYS, LOW_KEYS = tuple(map(letter, "QWETY")), tuple(map(letter, "ZXCBM"))
FIGHT, STOP, DRIVE, ATTACK_FLAG, GUARD_FLAG = map(letter, "ASDFG")
REMOVE = Key("X", (pygame.K_x, pygame.K_DELETE))
_BUILDINGS = (
    *(kinds.FACTORY, kinds.SOLAR, kinds.EXTRACTOR, kinds.LIGHT_TURRET, kinds.HEAVY_TURRET),
    *(kinds.STORAGE, kinds.CARETAKER, kinds.RADAR, kinds.BARRACKS, kinds.SCHOOL),
)
BUILD_KEYS = dict(zip(_BUILDINGS, TOP_KEYS + LOW_KEYS, strict=True))
RECRUIT_KEYS = dict(zip(kinds.RECRUITS, TOP_KEYS, strict=True))


class Command(NamedTuple):
    key: Key
    name: str
    about: str
    picture: int | str  # a kind, or a sprite
    action: Action
    caption: str = ""  # where its name is too long for its button
    colour: Colour = style.TEXT
    is_on: bool = False
    is_useful: bool = True
    is_free: bool = False
    queued: int = 0
    undo: Action | None = None  # on a right click


def card_for(staff: Staff, wheel: Wheel) -> list[Command]:
    """Row by row. The last row is always the same."""
    if staff.flag is not None:
        special = _for_flag(staff, staff.flag)
    elif staff.builders:
        special = [_building(staff, kind, key) for kind, key in BUILD_KEYS.items()]
    else:
        special = _for_factories(staff) if staff.factories else []
    return special + _standing_orders(staff, wheel)


def _building(staff: Staff, kind: int, key: Key) -> Command:
    return _product(kind, key, partial(setattr, staff, "pending", Placing(kind)))._replace(
        is_on=staff.pending == Placing(kind),
        is_free=kind == kinds.FACTORY and not staff.player.had_factory,
    )


def _product(kind: int, key: Key, action: Action) -> Command:
    name = NAMES[kind].capitalize()
    return Command(key, name, ABOUT[kind], kind, action, caption=name.split()[0])


def _for_factories(staff: Staff) -> list[Command]:
    factories, console = staff.factories, staff.console
    queued = [kind for factory in factories for kind in staff.queue_of(factory)]
    repeats = all(console.line_of(factory).repeats for factory in factories)

    def switch_repeat() -> None:
        for factory in factories:
            console.repeat(factory, not repeats)

    recruits = [
        _product(kind, key, partial(staff.recruit, kind))._replace(
            queued=queued.count(kind), undo=partial(staff.dismiss, kind)
        )
        for kind, key in RECRUIT_KEYS.items()
    ]
    again = "Each unit that is made goes back to the end of the queue."
    last = "Take the last unit out of the queue. With Shift, the last five."
    return [
        *recruits,
        Command(LOW_KEYS[0], "Repeat", again, "skirmish/repeat", switch_repeat, is_on=repeats),
        Command(REMOVE, "Cancel", last, "marks/cross", partial(staff.dismiss, None)),
    ]


def _for_flag(staff: Staff, number: int) -> list[Command]:
    flag, step = flags_of(staff.player)[number], 5 if staff.app.held.shift else 1

    def to(changed: Flag) -> Action:
        return partial(flags.replant, staff.console, number, changed)

    def remove() -> None:
        to(flag._replace(stance=Stance.FURLED))()
        staff.flag = None

    heads = "Soldiers without orders join it, up to this head-count. Shift changes it by five."
    radius = "Its soldiers go for any enemy inside the circle."
    fewer, more = (to(flag._replace(wanted=flag.wanted + way * step)) for way in (-1, 1))
    narrower, wider = (to(flag._replace(radius=flag.radius + way * step)) for way in (-1, 1))
    return [
        Command(TOP_KEYS[0], "Fewer", heads, "marks/bar", fewer),
        Command(TOP_KEYS[1], "More", heads, "marks/plus", more),
        Command(TOP_KEYS[2], "Smaller", radius, "marks/dot", narrower),
        Command(TOP_KEYS[3], "Larger", radius, "marks/ring", wider),
        Command(REMOVE, "Remove", "Its soldiers stay where they are.", "marks/cross", remove),
    ]


def _standing_orders(staff: Staff, wheel: Wheel) -> list[Command]:
    movers, fighters, pending = staff.movers, staff.fighters, staff.pending

    def flag(key: Key, stance: Stance, caption: str, about: str) -> Command:
        plant = partial(setattr, staff, "pending", Planting(stance))
        is_on = pending == Planting(stance)
        name, icon = f"{stance.name.title()} flag", flags.ICONS[stance]
        return Command(key, name, about, icon, plant, caption, flags.COLOURS[stance], is_on)

    fight = Command(
        FIGHT,
        "Attack-move",
        "Go to a place, and fight whatever is on the way. Drag for a line.",
        "crosshair",
        partial(setattr, staff, "pending", Fighting()),
        "Fight",
        is_on=isinstance(pending, Fighting),
        is_useful=bool(movers),
    )
    stop = partial(staff.console.stop, movers)
    drive = "Take the wheel of a unit with a gun, and drive it as in the arena. Esc lets go."
    return [
        fight,
        Command(STOP, "Stop", "Drop all orders.", "skirmish/stop", stop, is_useful=bool(movers)),
        Command(DRIVE, "Drive", drive, "skirmish/wheel", wheel.take, is_useful=bool(fighters)),
        flag(ATTACK_FLAG, Stance.ATTACK, "Attack", "Free soldiers and guards go there and attack."),
        flag(GUARD_FLAG, Stance.GUARD, "Guard", "Free soldiers gather there and defend it."),
    ]
