"""The builder: the person places walls and guards, and a population learns its way past them."""

from dataclasses import replace
from random import Random

from pygame import Event

from game.errors import UserError
from game.modes.bot import PERSON, Bot
from game.modes.outcome import Outcome
from game.modes.stealth.drafting import Drawing, blank_level, placed
from game.modes.stealth.match import StealthMatch
from game.modes.stealth.view import figures, looks
from game.modes.stealth.view.bench import Bench, Entry, draw_top_bar
from game.modes.stealth.view.board import Board, along
from game.modes.stealth.view.brush import Brush
from game.modes.stealth.view.dock import DockedGame
from game.modes.stealth.view.flock import Flock
from game.modes.stealth.view.runner import Runner
from game.modes.stealth.view.siege import Siege
from game.modes.stealth.world import STEP_TICKS
from game.sim.level import Level
from game.ui import keys, sounds, style
from game.ui.canvas import Canvas
from game.ui.keeping import LevelDraft, keep_bot
from game.ui.scenes.loading import begin
from game.ui.scenes.play import Play
from game.ui.trees.bindings import UNDO
from game.ui.trees.desk import Desk
from game.ui.trees.panel import TreePanel
from game.words import counted

_PRESET = "paper"
_HASTE = 3  # ticks of the game to each of the screen's, at the least
_SHOWING_TICKS = 150  # of the screen's, for which the leader is followed at most
_LINGERING = 8  # steps for which a finished generation stays in view
_GRACE = 20  # steps for which stragglers are watched, after the last arrival


class Builder(DockedGame):
    brief_controls = (keys.Hint("Click / Drag", "place"), keys.Hint("Right click", "erase"))
    has_much_to_lose = False  # a retry keeps the level, and leaving offers to save it

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        fixture, rounds = play.fixture, play.rounds
        opening = fixture.levels[0] if len(fixture.levels) == 1 else blank_level()
        drawing: Drawing = rounds.carried.setdefault("drawing", Drawing(opening))
        draft = rounds.level_draft or LevelDraft(fixture.mode, "Maze", lambda: drawing.level)
        self._drawing, self._draft, rounds.level_draft = drawing, draft, draft
        rounds.start_round(self.level, fixture.options)  # which is never played, or decided
        self._random, self._brush = Random(fixture.seed), Brush(play.app)
        self.siege = Siege(play.app, fixture.mode, self._drawing.preset, fixture.seed, self.level)
        self._bench = Bench(self._brush, self._buttons())
        self._ordered = self.level  # the one that the siege knows of
        self._clear_board()
        self.banners.say("aim", "Build in their way, and keep them from the goal", seconds=6)

    @property
    def level(self) -> Level:
        return self._drawing.level

    def handle(self, event: Event) -> bool:
        if self._study_with(event):
            return True
        if not self.inspecting:
            self._paint(event)
            self._bench.handle(event, self._app.canvas)
            if self.board.match.level is not self.level:
                self._clear_board()
        return False

    def tick(self) -> None:
        if not (self.flock and self._subject) or self._tick >= self._last_tick:
            return
        for _ in range(self._haste):
            self._tick += 1
            self._subject.tick()
            if self._tick % STEP_TICKS == 0:
                self._sound_step(self.flock)
            if self._subject.hit_break:
                break
        self._record(self._tick)
        if self._tick >= self._last_tick and self.siege.settle(self.flock.crowd):
            self.banners.proclaim("They are past you", looks.GOAL, seconds=2)
            self._app.speaker.play(sounds.ALARM)

    def animate(self, seconds: float, real_seconds: float) -> None:
        if self._ordered is not self.level and not self._brush.is_down:
            self._ordered = self.level
            self.siege.change_to(self.level)
        is_due = not self.flock or (self._tick >= self._last_tick and not self._pace.paused)
        if is_due and self._ordered is self.level:
            self._show_next()
        if not self.siege.generation:
            self.banners.say("hatching", "Hatching the first generation", style.MUTED, seconds=0.3)
        self._animate_dock(real_seconds)
        self.board.animate(seconds, real_seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._refresh()
        board, flock, leader = self.board, self.flock, self._subject
        tick = min(self.timeline.shown.tick + self._haste * blend, self._last_tick)
        beats = max(tick / STEP_TICKS - 1.5, 0.0)
        camera = board.draw_ground(canvas, self._field)
        if flock and leader:
            flock.draw_tracks(camera, beats)
            figures.draw_trail(camera, leader, beats, style.GOLD, 0.0)
        board.draw_pieces(beats)
        if flock and leader:
            flock.draw(camera, beats, board.seconds)
            x, y = along(leader.trail, beats)
            camera.sprite("crown", (x, y - 0.45), 0.6, style.GOLD)
        board.draw_effects()
        draw_top_bar(canvas, self.siege, flock, beats)
        if self.inspecting:
            self._draw_dock(canvas, "crown", style.GOLD)
        else:
            self._brush.draw(camera)
            self._bench.draw(canvas, self.siege)
        self._draw_timeline(canvas)
        self.banners.draw(canvas, self._field)

    def conclude(self, play: Play) -> None:
        """It has no end."""

    @property
    def _haste(self) -> int:
        """The leader is followed at leisure, and the stragglers are hurried."""
        is_led = (
            self._subject and not self._subject.is_over and self._tick < _SHOWING_TICKS * _HASTE
        )
        return _HASTE if is_led else max(2 * self._last_tick // _SHOWING_TICKS, _HASTE)

    def _buttons(self) -> list[list[Entry]]:
        return [
            [("Race their leader", keys.ENTER, self._race)],
            [("Change the method", keys.letter("M"), self._change_method)],
            [("Undo", UNDO, self._drawing.undo), ("Clear", keys.letter("C"), self._drawing.clear)],
            [("Random level", keys.letter("G"), self._generate)],
            [
                ("Save level", keys.letter("S"), self._save_level),
                ("Keep leader", keys.SAVE, self._keep_leader),
            ],
        ]

    def _paint(self, event: Event) -> None:
        level, was_settled = self.level, self._ordered is self.level
        for piece, place in self._brush.dabs(event, self.board.fit(self._app.canvas, self._field)):
            try:
                level = placed(level, piece, place)
            except UserError as error:
                cause = str(error).partition(". ")[0]
                self.banners.say("refusal", f"Not there. {cause}", style.GOLD, seconds=2)
                self._app.speaker.play(sounds.REFUSAL)
        if level is not self.level:
            self._app.speaker.play(sounds.CLICK)
            self._drawing.change_to(level, is_new_step=was_settled)

    def _generate(self) -> None:
        mode = self._play.fixture.mode
        self._drawing.change_to(mode.generate(self._random.randrange(10_000), *mode.default_size))

    def _change_method(self) -> None:
        self._drawing.preset = None if self._drawing.preset else _PRESET
        self._play.retry()

    def _race(self) -> None:
        if leader := self._leader():
            levels, fixture = (self.level,), self._play.fixture
            begin(self._app, replace(fixture, levels=levels, ghost=leader, variant=""))

    def _save_level(self) -> None:
        self._app.push(self._draft.ask_for_name(self._app))

    def _keep_leader(self) -> None:
        if leader := self._leader():
            self._app.push(keep_bot(self._app, self._play.fixture.mode, leader, "Sneak"))

    def _leader(self) -> Bot | None:
        about = f"Evolved in the builder, in {counted(self.siege.generation, 'generation')}."
        return replace(self.flock.crowd.leader, name="leader", about=about) if self.flock else None

    def _clear_board(self) -> None:
        self.flock: Flock | None = None
        self._subject, self.inspecting = None, False
        self._stage(StealthMatch(self.level, PERSON, 0), 0)

    def _show_next(self) -> None:
        if not (crowd := self.siege.next_crowd()):
            return
        self.flock, leader = Flock(crowd, self.level), replace(crowd.leader, name="leader")
        if not self.inspecting:  # it keeps a sheet for every tree that it has shown
            self._tree_panel = TreePanel(self._app, self.banners)
        study = Desk(self._play.fixture.mode).study("leader", leader)
        self._subject = Runner(StealthMatch(self.level, leader, crowd.seed), leader, study)
        if not (par := self._subject.match.par):
            self.banners.say("refusal", "Nobody could get past these walkers in time", style.GOLD)
        last_arrival = max(crowd.steps[crowd.outcomes == Outcome.WIN], default=2 * par)
        steps = min(crowd.steps.max(), last_arrival + _GRACE)
        self._stage(self._subject.match, int(steps) + _LINGERING)

    def _stage(self, match: StealthMatch, steps: int) -> None:
        self.board, self._tick, self._last_tick = Board(match), 0, steps * STEP_TICKS
        self.timeline.moments.clear()
        self.timeline.come_back()
        self._record(0)

    def _sound_step(self, flock: Flock) -> None:
        landed = flock.crowd.steps == self._tick // STEP_TICKS - 2
        if (landed & (flock.crowd.outcomes == Outcome.WIN)).any():
            self._app.speaker.play(looks.CHIME)
        for trail in flock.crowd.trails[landed & (flock.crowd.outcomes == Outcome.LOSS)][:2]:
            figures.mark_ending(self.board, along(trail[-1:].tolist(), 0), Outcome.LOSS, 0.25)
