"""A race against a ghost, or a bot that is watched: input, ticks and the board."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Event, FRect

from game.modes.bot import Bot
from game.modes.mode import Match
from game.modes.outcome import Outcome
from game.modes.stealth.view import figures, looks, tour
from game.modes.stealth.view.board import Board, along, beats_at
from game.modes.stealth.view.dock import DockedGame
from game.modes.stealth.view.driver import BRIEF_CONTROLS, Driver
from game.modes.stealth.view.race_hud import draw_hud
from game.modes.stealth.view.result import Result
from game.modes.stealth.view.runner import Runner
from game.modes.stealth.world import STEP_TICKS
from game.ui import keys, sounds, style
from game.ui.canvas import CENTRE, Canvas
from game.ui.scenes.play import Play
from game.ui.style import GAP, PAD, WIDE

_LANDING_TICKS = 3  # after a step is decided, when it is seen to arrive
_NEAR = 3  # tiles from a walker, within which the heart is heard
_ENDINGS = {
    Outcome.WIN: ("Made it", looks.GOAL, sounds.VICTORY),
    Outcome.LOSS: ("Caught", style.RED, looks.WHISTLE),
    Outcome.DRAW: ("Out of steps", style.GOLD, sounds.DEFEAT),
}


class Race(DockedGame):
    has_much_to_lose = False  # a retry keeps the tour

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        fixture = play.fixture = replace(play.fixture, levels=play.fixture.levels[: tour.LENGTH])
        rounds, level = play.rounds, fixture.levels[0]
        self.tour: tour.Tour = rounds.carried.setdefault("tour", tour.Tour(fixture.levels))
        self.own = self._runner(rounds.start_round(level, fixture.options), fixture.first)
        self.ghost: Runner | None = None
        if bot := fixture.ghost:
            self.ghost = self._runner(rounds.shadow(bot, level, fixture.options), bot)
        self._subject = next((each for each in (self.own, self.ghost) if each and each.study), None)
        self.board, self._driver = Board(self.own.match), Driver(play.app.held)
        self._tick, self.has_begun = self.own.match.ticks, play.watching
        self._record(self._tick)

    @property
    def brief_controls(self) -> Sequence[keys.Hint]:
        return () if self._play.watching else BRIEF_CONTROLS

    def handle(self, event: Event) -> bool:
        """The keys that step are the agent's until a pause."""
        if self._is_driving and not keys.is_chord(event) and self._driver.handle(event):
            if not self.has_begun:
                self.has_begun = True
                for _ in range(STEP_TICKS - 1):  # so that the first step answers the key at once
                    self.tick()
            return True
        return self._study_with(event)

    def tick(self) -> None:
        own, ghost = self.own, self.ghost
        if not self.has_begun or (own.is_over and self._tick >= own.match.ticks + STEP_TICKS):
            return
        self._tick += 1
        if not own.is_over:
            if not self._play.watching and self._tick % STEP_TICKS == 0:
                self._driver.command(own.match)
            if ghost:
                ghost.tick()
            if own.tick():
                self._sound_step()
        for runner in filter(None, (ghost, own)):
            if runner.is_over and self._tick == runner.match.ticks + _LANDING_TICKS:
                self._announce(runner)
        self._record(self._tick)

    def animate(self, seconds: float, real_seconds: float) -> None:
        self._animate_dock(real_seconds)
        self.board.animate(seconds, real_seconds)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._refresh()
        own, ghost, board = self.own, self.ghost, self.board
        beats = min(beats_at(self.timeline.shown.tick + blend), own.steps)
        camera = board.draw_ground(canvas, self._board_area)
        if ghost:
            figures.draw_trail(camera, ghost, beats, looks.GHOST, -0.08)
        figures.draw_trail(camera, own, beats, looks.AGENT, 0.08 * bool(ghost))
        board.draw_pieces(min(beats, own.steps - own.walked_in))
        if ghost:
            figures.draw_ghost(board, ghost, beats)
        figures.draw_agent(board, own, beats)
        board.draw_effects()
        self._draw_tags(beats)
        self._draw_caption(canvas)
        draw_hud(canvas, self.tour, own, ghost, round(beats))
        self._draw_dock(
            canvas, *(("stealth/ghost", looks.GHOST) if ghost else ("stealth/agent", looks.AGENT))
        )
        self._draw_timeline(canvas)
        self.banners.draw(canvas, self._board_area.move(0, GAP))

    def conclude(self, play: Play) -> None:
        if self.ghost:
            self.ghost.finish()
        self._app.push(result := Result(play, self.tour, self.own, self.ghost))
        result.keep_records()

    @property
    def _board_area(self) -> FRect:
        return self._field.inflate(0, -2 * WIDE)  # for a line above it and one below

    @property
    def _is_driving(self) -> bool:
        return not (self._play.watching or self._pace.paused)

    @property
    def _is_studying(self) -> bool:
        """While the person steps, the ghost's panel is only read."""
        return self.inspecting or self._pace.paused

    def _runner(self, match: Match, bot: Bot) -> Runner:
        return Runner(match, bot, self._play.desk.study("bot", bot) if bot.tree else None)

    def _draw_caption(self, canvas: Canvas) -> None:
        x, room, about = self._field.centerx, self._field.width - PAD, self.own.match.level.about
        canvas.text(about, (x, self._field.top + PAD), style.BODY, style.MUTED, CENTRE, room)
        if not (self.has_begun or self._pace.paused):
            words, at = (
                "Look it over. Your first step starts the race",
                (x, self._field.bottom - PAD),
            )
            canvas.text(words, at, style.STRONG, style.GOLD, CENTRE, room)

    def _draw_tags(self, beats: float) -> None:
        camera, subject = self.board.camera, self._subject
        if not self.has_begun:
            x, y = along(self.own.trail, 0)
            figures.draw_tag(camera, (x, y + 0.95), "You", looks.AGENT)
        elif subject and not subject.is_over and (deed := self._tree_panel.commentary.deed):
            x, y = along(subject.trail, beats)
            figures.draw_tag(
                camera, (x, y - 0.95), deed, looks.GHOST if self.ghost else looks.AGENT
            )

    def _sound_step(self) -> None:
        own, speaker = self.own, self._app.speaker
        if own.trail[-1] != own.trail[-2]:
            speaker.play(looks.FOOTFALLS[own.steps % 2])
        if own.steps % 2 and (own.gaps()[len(own.match.site.standers) :] <= _NEAR).any():
            speaker.play(looks.HEARTBEAT)

    def _announce(self, runner: Runner) -> None:
        at, outcome = along(runner.trail, runner.steps), runner.match.outcome
        words, colour, sound = _ENDINGS[outcome]
        figures.mark_ending(self.board, at, outcome, 1.0 if runner is self.own else 0.5)
        if runner is self.own:
            self.banners.proclaim(words, colour)
            self._app.speaker.play(sound)
        else:
            news = (
                f"got there in {runner.steps} steps"
                if runner.has_arrived
                else f"is {words.lower()}"
            )
            self.banners.say("ghost", f"The ghost {news}", looks.GHOST, seconds=2.5)
            self._app.speaker.play(sounds.INSIGHT)
