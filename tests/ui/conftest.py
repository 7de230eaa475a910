"""A real window on SDL's dummy driver, and a person who works it with real events."""

import time
from contextlib import ExitStack
from itertools import combinations

import pygame
import pytest

from game.lab.fixture import arrange
from game.lab.preparing import load_evolution_code, load_match_code
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.launch import opened
from game.ui.scenes.play import Play

PATIENCE_SECONDS = 120
SENTRY = """
reactiveSelector[
    sequence[
        # Too close for comfort.
        targetWithin(name="<b>near</b>", distance=12),
        stand(seconds=9),
    ],
    approach(seconds=30),
    inverter[fire],
]
"""


class Person:
    def __init__(self, app, lettering):
        self.app, self._lettering = app, lettering
        self.wait()

    @property
    def play(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, Play))

    @property
    def frame(self):
        return self.play.game.contest.frame

    def wait(self, seconds=1 / 60, frames=1):
        for _ in range(frames):
            self.app.frame(seconds)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"the screen still says: {self.reads()}"
            self.wait(0.1)

    def wait_for(self, words):
        self.wait_until(lambda: words in self.reads())

    def look(self):
        """Each line of text on the screen, and the area that it covers."""
        self._lettering.clear()
        self.wait(0.0)
        return [(words, area) for words, area in self._lettering if words]

    def assert_legible(self):
        lines, stage = self.look(), pygame.FRect(0, 0, style.WIDTH, style.HEIGHT)
        assert [words for words, area in lines if not stage.contains(area)] == []
        pairs = combinations(lines, 2)
        assert [(a, b) for (a, one), (b, other) in pairs if one.colliderect(other)] == []

    def reads(self):
        return " ".join(words for words, _ in self.look())

    def hold(self, name, down=True, mod=0, scancode=None):
        code = pygame.key.key_code(name)
        scancode = scancode or getattr(pygame, f"KSCAN_{name.upper()}", 0)
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=code, scancode=scancode, mod=mod, unicode=""))

    def press(self, *names, **details):
        for name in names:
            self.hold(name, **details)
            self.hold(name, down=False, **details)
            self.wait(0.0)

    def type(self, text):
        for letter in text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        self.wait()

    def mouse(self, kind, point, button=pygame.BUTTON_LEFT):
        canvas = self.app.canvas
        pixel = tuple(map(round, pygame.Vector2(canvas.pixel(point)) + canvas.area.topleft))
        pygame.event.post(pygame.Event(kind, pos=pixel, button=button))

    def point_at(self, point):
        self.mouse(pygame.MOUSEMOTION, point)
        self.wait(0.0)

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse(kind, point, button)
        self.wait(0.0, frames=2)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.mouse(pygame.MOUSEBUTTONDOWN, start, button)
        self.point_at(end)
        self.mouse(pygame.MOUSEBUTTONUP, end, button)
        self.wait(0.0)

    def chord(self, *names):
        self.press(*names, mod=pygame.KMOD_LCTRL)

    def tick(self, ticks=1):
        """At once, whatever the speed."""
        for _ in range(ticks):
            self.play.game.tick()
        self.wait(0.0)

    @property
    def sheet(self):
        return self.play.game.panel.tabs.sheet

    def box(self, name):
        return next(box for box in self.sheet.chart.boxes if box.node.name == name)

    def node(self, name):
        """Where the panel shows the first node of this name."""
        return self.sheet.viewport.on_stage(self.box(name).area)

    def click(self, label):
        self.click_at(dict(self.look())[label].center)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.wait(0.0)

    def hurry(self):
        self.press("=", "=", "=")


@pytest.fixture(scope="session", autouse=True)
def compiled():
    """Once, or each test's worker would start compiling and be stopped before it finished."""
    load_match_code("arena")
    load_evolution_code()


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("REDQUEEN_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path


@pytest.fixture
def sentry(home):
    """A small tree in a file."""
    path = home / "sentry.bt"
    path.write_text(SENTRY)
    return path


@pytest.fixture
def sit_down(home, monkeypatch):
    """Opens the menu, or with `arrange`'s arguments, a game that has just begun."""
    lettering, draw_text = [], Canvas.text

    def noting_text(canvas, words, *args, **kwargs):
        lettering.append((words, draw_text(canvas, words, *args, **kwargs)))
        return lettering[-1][1]

    monkeypatch.setattr(Canvas, "text", noting_text)
    with ExitStack() as windows:

        def open_window(*args, **kwargs):
            fixture = arrange(*args, seed=1, **kwargs) if args else None
            person = Person(windows.enter_context(opened(fixture)), lettering)
            if fixture:
                person.wait_until(lambda: isinstance(person.app.scenes[-1], Play))
            return person

        yield open_window
