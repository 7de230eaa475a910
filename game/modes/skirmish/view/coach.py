"""One line at a time for a new player: the next thing to do, until they have done it."""

import numpy as np

from game.modes.skirmish import kinds
from game.modes.skirmish.view import commands
from game.modes.skirmish.view.commands import BUILD_KEYS, RECRUIT_KEYS
from game.modes.skirmish.view.flags import flags_of
from game.modes.skirmish.view.staff import Placing, Staff
from game.modes.skirmish.view.surveying import plans_of
from game.modes.skirmish.view.top_bar import is_stalled
from game.sim.ticks import seconds

_LESSONS_END = seconds(180)
_RAIDING_PARTY = 4


class Coach:
    def __init__(self, staff: Staff) -> None:
        self._staff = staff
        self._learnt: set[str] = set()

    def advice(self) -> str:
        staff, frame = self._staff, self._staff.frame
        if frame.books.starvation > 0.0:
            return f"Your units are starving. Build solars ({BUILD_KEYS[kinds.SOLAR].label})"
        if frame.tick > _LESSONS_END or not staff.player.standing:
            return ""
        own = frame.figures[frame.own]
        builders = own["slot"][own["kind"] <= kinds.WORKER].tolist()
        planned = [plan.kind for plan in plans_of(staff.console.match.world, builders)]
        counts = np.array(staff.player.planned) + np.bincount(planned, minlength=kinds.KIND_COUNT)
        soldiers = counts[kinds.RAIDER : kinds.EXTRACTOR].sum()
        lessons = {
            "factory": counts[kinds.FACTORY],
            "extractor": counts[kinds.EXTRACTOR],
            "solar": counts[kinds.SOLAR],
            "recruit": soldiers + counts[kinds.WORKER],
            "attack": flags_of(staff.player) or (soldiers and staff.pending),
        }
        self._learnt |= {lesson for lesson, is_done in lessons.items() if is_done}
        lesson = next((each for each in lessons if each not in self._learnt), None)
        if lesson == "attack" and staff.player.soldiers < _RAIDING_PARTY:
            lesson = None
        if lesson is None and is_stalled(frame.books.energy):
            lesson = "solar"
        return self._words_for(lesson) if lesson else ""

    def _words_for(self, lesson: str) -> str:
        staff = self._staff
        if lesson == "recruit":
            worker, tank = (RECRUIT_KEYS[kind].label for kind in (kinds.WORKER, kinds.TANK))
            if staff.factories:
                return f"Queue workers ({worker}) and soldiers, such as tanks ({tank})"
            return "Click your factory to make units"
        if lesson == "attack":
            key = commands.ATTACK_FLAG.label
            return f"Plant an attack flag ({key}), on the field or the minimap"
        kind = kinds.NAMES.index(lesson)
        task = {
            kinds.FACTORY: "Place your free factory",
            kinds.EXTRACTOR: "Put extractors on the metal spots",
            kinds.SOLAR: "Build solars for energy",
        }[kind]
        if not staff.builders:
            return f"{task}: select your commander or a worker"
        if staff.pending == Placing(kind):
            return f"{task}: click" + ". Hold Shift to queue" * (kind != kinds.FACTORY)
        return f"{task}: press {BUILD_KEYS[kind].label}"
