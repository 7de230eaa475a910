"""A real window on SDL's dummy driver, and a person who works it with real events."""

import time
from contextlib import ExitStack

import pygame
import pytest

from game.lab.fixture import arrange
from game.lab.preparing import load_evolution_code, load_match_code
from game.ui.canvas import Canvas
from game.ui.launch import opened
from game.ui.scenes.play import Play

PATIENCE_SECONDS = 120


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

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        canvas = self.app.canvas
        pixel = tuple(map(round, pygame.Vector2(canvas.pixel(point)) + canvas.area.topleft))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=pixel, button=button))
        self.wait(0.0, frames=2)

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
