"""The camp in the window: its clock, its keys, and what is drawn where."""

import secrets
from functools import partial

from pygame import Event, FRect

from game.lab.camp import LITTER, Camp
from game.modes.tanks.camp.lessons import LESSONS, Lesson
from game.modes.tanks.camp.marshal import FIRST_RECRUIT, RECRUITS
from game.sim.level import Level
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import keys, sounds, style
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.banners import Banners
from game.ui.camp import dialogs
from game.ui.camp.areas import COMMANDS, FIELD, FOOT
from game.ui.camp.board import draw_board, draw_heading
from game.ui.camp.field import Field
from game.ui.camp.guide import BREED, CULL, SAVE_LEVEL, TO_DUEL, Guide
from game.ui.camp.inspector import Inspector
from game.ui.camp.rewards import add_sliders
from game.ui.camp.tools import UNDO, Tools
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.pace import Pace
from game.ui.scene import Scene
from game.ui.style import PAD
from game.ui.widgets.buttons import Action, Button, across
from game.ui.widgets.form import Form

_INSPECTING_SPEED = 0.25


class CampScene(Scene):
    def __init__(self, app: App, level: Level, lesson: Lesson | None = None) -> None:
        super().__init__(app)
        self.camp = camp = Camp(level, secrets.randbits(32), lesson)
        self.pace, self.banners = Pace(), Banners()
        self.field = Field(camp, app.canvas, app.speaker)
        self.tools = Tools(camp.match, self.field, self.banners, self._pick)
        self.tools.is_locked = lesson is not None
        self.inspector: Inspector | None = None
        self._saved_births = 0
        self._question: Scene | None = None
        # The buttons stay out of the form, so that the arrows only ever choose among the sliders.
        self._commands = _buttons(
            COMMANDS,
            ("Save team", keys.SAVE, self._save_team),
            ("Duel", TO_DUEL, self._offer_duel),
            ("Save level", SAVE_LEVEL, self._save_level),
            ("Help", keys.HELP, lambda: app.push(Guide(app))),
        )
        self._verdicts = _buttons(FOOT, ("Cull", CULL, self._cull), ("Breed", BREED, self._breed))
        later = LESSONS[LESSONS.index(lesson) + 1 :] if lesson else ()
        onward = f"Next lesson: {later[0].field.name}" if later else "Finish the lessons"
        self._onward = _buttons(FOOT, (onward, keys.ENTER, partial(self._go_on, *later[:1])))
        app.speaker.prepare((sounds.POP, sounds.BIRTH, sounds.VICTORY))

    def hints(self) -> list[Hint]:
        return [
            Hint("Arrows", "sliders"),
            Hint("Click / Tab", "brains"),
            Hint("Drag", "move"),
            Hint("Right click", "remove"),
            UNDO.hint("undo"),
            keys.PAUSE.hint("resume" if self.pace.paused else "pause"),
            keys.STEP.hint("step"),
            keys.SPEED_HINT,
            keys.RETRY.hint("new recruits"),
            keys.BACK.hint("close the panel" if self.inspector else "leave"),
        ]

    def build(self, form: Form) -> None:
        self.tools.release()  # in case a dialog swallowed the end of a stroke
        add_sliders(form, self.camp)

    def handle(self, event: Event) -> None:
        self.tools.handle(event, self.app.pointer)
        for button in self._buttons:
            button.handle(event, self.app.canvas)
        if keys.TAB.struck(event):
            self._pick_next(keys.direction_of(event))
        elif keys.PAUSE.struck(event):
            self.pace.paused = not self.pace.paused
        elif keys.STEP.struck(event):
            self.pace.paused = True
            self._run(1, 1 / TICKS_PER_SECOND)
        elif keys.SLOWER.struck(event) or keys.FASTER.struck(event):
            self.pace.shift(1 if keys.FASTER.struck(event) else -1)
        elif keys.RETRY.struck(event) and self.lets_go(self._start_again):
            self._start_again()

    def back(self) -> None:
        if self.inspector:
            self.inspector = None
        elif self.lets_go(self.app.pop):
            self.app.pop()

    def lets_go(self, leave: Action) -> bool:
        """Closing the window a second time, with the question showing, is an answer."""
        unsaved = self.camp.search.births - self._saved_births
        is_asking = self.app.scenes[-1] is self._question
        if asks := unsaved >= RECRUITS and not is_asking:
            self._question = dialogs.give_up(self.app, unsaved, self._save_team, leave)
            self.app.push(self._question)
        return not asks

    def update(self, seconds: float) -> None:
        elapsed = seconds * self._speed
        self._run(self.pace.ticks_in(elapsed), elapsed)
        self.banners.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        camp, blend = self.camp, self.pace.blend
        canvas.surface.set_clip(canvas.pixels(FIELD))
        self.field.draw(canvas, blend)
        if self.inspector:
            self.inspector.draw_senses(blend)
        self.tools.draw_cursor(self.app.pointer)
        canvas.surface.set_clip(None)
        self.banners.draw(canvas, FIELD.move(0, PAD))
        draw_heading(canvas, camp, self._speed)
        if self.inspector:
            self.inspector.draw_panel(canvas)
        else:
            draw_board(canvas, camp, self.field.uniforms)
        for button in self._buttons:
            button.draw(canvas)
        self.tools.draw_choice(canvas)

    @property
    def _buttons(self) -> list[Button]:
        onward = self._onward if self.camp.passed_at is not None else []
        return self._commands + self.tools.buttons + (self._verdicts if self.inspector else onward)

    @property
    def _speed(self) -> float:
        return self.pace.game_time(_INSPECTING_SPEED if self.inspector else 1.0)

    def _run(self, ticks: int, seconds: float) -> None:
        for _ in range(ticks):
            self.camp.run(1)
            self.field.follow()
        self.field.animate(seconds)
        if self.inspector and self.inspector.is_stale:
            self.banners.say("recruit", f"{self.inspector.name} ranked too low, and was replaced")
            self.inspector = None
        if self.tools.is_locked and self.camp.passed_at is not None:
            self.tools.is_locked = False
            self.banners.proclaim("Lesson passed", style.GREEN, seconds=3)
            self.app.speaker.play(sounds.VICTORY)

    def _pick(self, recruit: int | None) -> None:
        self.inspector = None if recruit is None else Inspector(self.camp, self.field, recruit)

    def _pick_next(self, step: int) -> None:
        ranking = self.camp.search.ranking().tolist()
        place = ranking.index(self.inspector.recruit) + step if self.inspector else min(step, 0)
        self._pick(ranking[place % RECRUITS])

    def _cull(self) -> None:
        assert self.inspector
        if (actor := self.field.ranks.actors[FIRST_RECRUIT + self.inspector.recruit]).now.alive:
            self.field.effects.above.explode(actor.position(1.0), 1.6)
        self.camp.cull(self.inspector.recruit)
        self._announce(f"{self.inspector.name} is culled", sounds.POP)

    def _breed(self) -> None:
        assert self.inspector
        self.camp.breed_from(self.inspector.recruit)
        words = f"{LITTER} children of {self.inspector.name} replace the worst recruits"
        self._announce(words, sounds.BIRTH)

    def _announce(self, words: str, sound: Sound) -> None:
        self.banners.say("recruit", words, style.GOLD)
        self.app.speaker.play(sound)
        self.field.follow()
        self.inspector = None

    def _save_team(self) -> None:
        def saved() -> None:
            self._saved_births = self.camp.search.births

        team = self.camp.team("Recruits")
        self.app.push(dialogs.save_team(self.app, team, self.camp.match.level, saved))

    def _offer_duel(self) -> None:
        team = self.camp.team("Recruits")
        self.app.push(dialogs.offer_duel(self.app, team, self.camp.match.level))

    def _save_level(self) -> None:
        self.app.push(dialogs.save_field(self.app, self.camp.match.level))

    def _start_again(self) -> None:
        """A lesson goes back to its own field."""
        lesson = self.camp.lesson
        self._go_to(lesson.field if lesson else self.camp.match.level, lesson)

    def _go_on(self, lesson: Lesson | None = None) -> None:
        if lesson:
            self._go_to(lesson.field, lesson)
        else:
            self.app.pop()

    def _go_to(self, level: Level, lesson: Lesson | None) -> None:
        scene = CampScene(self.app, level, lesson)
        scene.pace.speed = self.pace.speed
        self.app.swap(scene)


def _buttons(area: FRect, *buttons: tuple[str, keys.Key, Action]) -> list[Button]:
    places = across(area, len(buttons))
    return [Button(place, *button) for place, button in zip(places, buttons, strict=True)]
