"""The lab itself: a run's games and its charts, and the ways to look closer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Event, FRect

from game.lab.bulletin import Bulletin
from game.lab.fixture import arrange_against
from game.lab.methods import Method
from game.lab.trainer import Stage, Trainer
from game.store.recipes import Recipe
from game.store.run_folder import RunListing
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.keys import Hint, letter
from game.ui.lab import dial
from game.ui.lab.birth import Birth, latest_birth
from game.ui.lab.charts import Charts
from game.ui.lab.comparing import Comparing
from game.ui.lab.crowning import Crowning
from game.ui.lab.family import Family
from game.ui.lab.opening import Placed, enter_lab, place
from game.ui.lab.projection import Projection
from game.ui.lab.replay import enlarge
from game.ui.lab.then_and_now import ThenAndNow
from game.ui.lab.wall import Wall
from game.ui.scene import Scene
from game.ui.scenes.loading import begin
from game.ui.scenes.notice import Notice
from game.ui.style import GAP, PAD
from game.ui.widgets.buttons import Button, Switch, across
from game.ui.widgets.form import Form

_SPEEDS = FRect(PAD, 66, 856, 36)
_WALL = FRect(PAD, _SPEEDS.bottom + GAP, _SPEEDS.width, 530)
_CHARTS = FRect(_WALL.right + GAP, 12, style.WIDTH - _WALL.right - GAP - PAD, _WALL.bottom - 14)
_TOOLS = FRect(PAD, _WALL.bottom + GAP, style.WIDTH - 2 * PAD, 38)
_FLAT_OUT_FRAME_RATE = 12  # the training needs the processor more


class Lab(Scene):
    def __init__(self, app: App, placed: Placed) -> None:
        super().__init__(app)
        self._placed, recipe = placed, placed.opening.recipe
        app.backstage.lab.close()
        self.trainer = Trainer(placed.order)
        app.backstage.lab.callback(self.trainer.close)
        self.wall = Wall(_WALL, partial(enlarge, app))
        self.projection = Projection(self.trainer, recipe.generations or 0, self.wall)
        self._charts = Charts(_CHARTS, Method(recipe.method or ""))
        self._is_finishing = self._has_told = False

    def hints(self) -> list[Hint]:
        leave = "leave" if self.trainer.crowned else "leave, to resume later"
        return [*dial.HINTS, keys.TAB.hint("next control"), keys.BACK.hint(leave)]

    def build(self, form: Form) -> None:
        app, run, (recipe, _, folder) = self.app, self.projection, self._placed.opening
        form.add(self.wall, focused=True)
        left = run.dial.build(form, _SPEEDS) + GAP
        rest = _SPEEDS.move_to(left=left, width=_SPEEDS.right - left)
        form.add(Button(rest, "Next one", letter("G"), run.skip))
        pages: list[tuple[str, str, Callable[[Bulletin], Scene]]] = [
            ("Family tree", "A", partial(Family, app)),
            ("Then and now", "T", partial(ThenAndNow, app)),
            ("One birth", "B", lambda shown: Birth(app, shown, latest_birth(shown))),
            ("Compare runs", "C", lambda _: Comparing(app, RunListing(folder, recipe))),
        ]
        fight, *areas, finish = across(_TOOLS, len(pages) + 2)
        form.add(Button(fight, f"{self._verb} the best", letter("F"), self._fight))
        for area, (label, key, page) in zip(areas, pages, strict=True):
            form.add(Button(area, label, letter(key), partial(self._open, page)))
        form.add(Switch(finish, self._describe_finishing, keys.SAVE, self._finish))

    def handle(self, event: Event) -> None:
        self.projection.dial.handle(event)

    def back(self) -> None:
        self.app.backstage.lab.close()
        self.app.close(self)

    def update(self, seconds: float) -> None:
        run = self.projection
        run.update(seconds)
        self._charts.update(seconds, run.rows, haste=0.5 if run.dial.is_flat_out else 1.0)
        self.frame_rate = _FLAT_OUT_FRAME_RATE if run.dial.is_flat_out else Scene.frame_rate
        if self.trainer.stage == Stage.ENDED and not self._has_told:
            self._has_told = True
            self._tell_ending()

    def draw(self, canvas: Canvas) -> None:
        run, (recipe, title, _) = self.projection, self._placed.opening
        canvas.fill(FRect(0, 12, GAP, 44), style.CRIMSON)
        canvas.text(title, (PAD + GAP, 22), style.LARGE, width=480)
        canvas.text(describe(recipe), (PAD + GAP, 48), style.SMALL, style.MUTED, width=520)
        count = f"Generation {run.generation:,} of {run.total:,}"
        canvas.text(count, (_WALL.right, 22), style.LARGE, align=RIGHT, width=360)
        canvas.text(self._status(), (_WALL.right, 48), style.SMALL, style.GOLD, RIGHT, 320)
        self.wall.paint(canvas)
        if not run.shown and not self.trainer.fault:
            words = "The games appear here once a generation has been tried."
            canvas.text(words, _WALL.center, style.BODY, style.MUTED, CENTRE)
        self._charts.draw(canvas)

    @property
    def _verb(self) -> str:
        return "Race" if self._placed.mode.solo else "Fight"

    def _status(self) -> str:
        run, stage = self.projection, self.trainer.stage
        if stage == Stage.ENDED:
            return "Finished" if self.trainer.crowned else "Stopped"
        if stage == Stage.CHOOSING or self._is_finishing:
            return "Choosing the champion"
        if stage == Stage.LOADING:
            return "Starting the training"
        if not run.speed and (run.is_waiting or run.dial.is_flat_out):
            return f"Training generation {run.generation + 1:,}"
        if run.dial.is_paused:
            return f"Paused at tick {self.wall.ticks:,}"
        return f"Speed reached: {run.speed:,.{int(run.speed < 9.5)}f} × real time"

    def _open(self, page: Callable[[Bulletin], Scene]) -> None:
        if self.projection.shown:
            self.app.push(page(self.projection.shown))

    def _fight(self) -> None:
        if not (shown := self.projection.shown):
            return
        best = replace(shown.games[0].pupil, name=f"Generation {shown.generations:,}", source=None)
        best = self.trainer.crowned.bot if self.trainer.crowned else best
        mode = self._placed.mode
        fixture = arrange_against(mode, "idle" if mode.solo else mode.default_opponent)
        if mode.solo:
            fixture = replace(fixture, ghost=best)
        elif shown.venue.role == "boss":
            fixture = replace(fixture, options=replace(fixture.options, boss=best))
        else:
            fixture = replace(fixture, opponent=best)
        self.projection.let_run()
        begin(self.app, fixture)

    def _describe_finishing(self) -> str:
        return "The champion" if self.trainer.crowned else "Finish and keep"

    def _finish(self) -> None:
        if self.trainer.stage == Stage.ENDED:
            self._tell_ending()
        else:
            self._is_finishing = True
            self.trainer.finish()

    def _tell_ending(self) -> None:
        if crowned := self.trainer.crowned:
            folder = self._placed.opening.folder
            actions = self._fight, self._train_on, self.back
            self.app.push(Crowning(self.app, crowned, folder, self._verb, *actions))
        else:
            self.app.push(Notice(self.app, self.trainer.fault or ""))

    def _train_on(self) -> None:
        """To the total, or if that has been reached, as far again."""
        run = self.projection
        total = run.total if run.generation < run.total else 2 * run.generation
        self.back()
        enter_lab(self.app, place(self._placed.order._replace(choices=({"generations": total},))))


def describe(recipe: Recipe) -> str:
    role = "" if recipe.role in ("opponent", "strategy") else f" {recipe.role}"
    against = "each other" if recipe.method == Method.COEVOLVE else ", ".join(recipe.against)
    who = f"{recipe.population} against {against}" if against else f"{recipe.population} pupils"
    return f"{recipe.mode}{role} · {recipe.method} · {who} · seed {recipe.seed}"
