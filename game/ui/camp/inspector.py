"""The brain panel, for the recruit that was picked."""

from pygame import FRect

from ai.records import as_array
from game.lab.camp import Camp
from game.modes.tanks.camp.marshal import FIRST_RECRUIT, RECRUITS
from game.modes.tanks.sensors import SENSORS
from game.modes.tanks.view import senses
from game.modes.tanks.view.brain_views import NetworkView
from game.ui import style
from game.ui.badges import draw_badge
from game.ui.camp.areas import FOOT, INNER, PANEL
from game.ui.camp.field import Field
from game.ui.canvas import RIGHT, Canvas
from game.ui.style import PAD

_BODY = FRect(INNER.left, INNER.top + 48, INNER.width, FOOT.top - INNER.top - 60)
_SENSORS = [name.replace("ring_", "flag_") for name in SENSORS]


class Inspector:
    """It stays with one brain from sortie to sortie, and is stale once that has been replaced."""

    def __init__(self, camp: Camp, field: Field, recruit: int) -> None:
        self._field = field
        self._camp, self._search, self.recruit = camp, camp.search, recruit
        self._key = int(camp.search.keys[recruit])
        self.name = f"No. {self._key + 1:,}"
        self._network = NetworkView(camp.search.networks[recruit], _BODY, _SENSORS)

    @property
    def is_stale(self) -> bool:
        return bool(self._search.keys[self.recruit] != self._key)

    def draw_senses(self, blend: float) -> None:
        field = self._field
        actor = field.ranks.actors[FIRST_RECRUIT + self.recruit]
        if actor.now.alive:
            target = field.ranks.actors[actor.now.target].position(blend)
            senses.draw_sensors(field.camera, actor, self._cells(), target, blend)
            field.camera.sprite("brackets", actor.position(blend), 0.9 * actor.side)

    def draw_panel(self, canvas: Canvas) -> None:
        species = int(self._search.species[self.recruit])
        look, left = self._field.uniforms.of(species), INNER.left + 2 * PAD + 12
        canvas.box(PANEL)
        draw_badge(canvas, look, (INNER.left + PAD, INNER.top + 20), PAD)
        canvas.text(self.name, (left, INNER.top + 8), style.LARGE, look.colour)
        canvas.text(self._standing(), (INNER.right, INNER.top + 10), style.STRONG, align=RIGHT)
        facts = f"Species {species + 1} · {self._network.diagram.size}"
        canvas.text(facts, (left, INNER.top + 32), style.SMALL, style.MUTED)
        self._network.draw(canvas, self._cells())

    def _standing(self) -> str:
        if not self._search.ages[self.recruit]:
            return "on its first sortie"
        if not any(self._camp.rewards.values()):
            return "unranked"
        return f"ranked {self._search.ranking().tolist().index(self.recruit) + 1} of {RECRUITS}"

    def _cells(self) -> list[float]:
        minds = as_array(self._camp.match.world.minds)
        cells: list[float] = minds["cells"][FIRST_RECRUIT + self.recruit].tolist()
        return cells
