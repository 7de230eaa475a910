"""The window and its loop."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Event, Surface

from game.errors import UserError
from game.store.settings import Settings
from game.ui import keys, style
from game.ui.audio import Speaker
from game.ui.backstage import Backstage
from game.ui.canvas import Canvas
from game.ui.dropping import import_files
from game.ui.held import Held
from game.ui.scene import Scene
from game.ui.scenes.notice import Notice
from game.ui.sprites import sprite
from game.ui.theme import ThemedManager
from game.ui.widgets.form import Form

_LONGEST_FRAME = 0.1  # seconds; after a stall, play goes on instead of catching up
_BLUR = 160, 90
_DIM, _SHADE = (110, 110, 120), (190, 190, 195)


class App:
    def __init__(self, backstage: Backstage) -> None:
        self.backstage = backstage
        self.settings = Settings()
        self.speaker = Speaker(self.settings.volume)
        self.held = Held()
        self.scenes: list[Scene] = []
        pygame.display.set_caption("Red Queen")
        pygame.display.set_mode((style.WIDTH, style.HEIGHT), pygame.RESIZABLE)
        pygame.display.set_icon(sprite("crown", 64, style.CRIMSON))
        self._built: Scene | None = None  # the scene that the form is for
        self._backdrop: Surface | None = None
        self._fit_window()

    @property
    def pointer(self) -> style.Point:
        return self.canvas.from_window(self.held.pointer)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop()

    def swap(self, scene: Scene) -> None:
        self.scenes[-1] = scene

    def close(self, scene: Scene) -> None:
        """Take a scene off the stack, with all that are above it."""
        del self.scenes[self.scenes.index(scene) :]

    def rebuild(self) -> None:
        """Have the scene on top add its controls afresh."""
        self._built = None

    def quit(self) -> None:
        self.scenes.clear()

    def apply(self, settings: Settings) -> None:
        self.settings, self.speaker.volume = settings, settings.volume

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a `UserError` in the window, and carry on."""
        try:
            yield
        except UserError as error:
            self.push(Notice(self, str(error)))

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.frame(min(clock.tick(self.scenes[-1].frame_rate) / 1000, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        """Take the input, move on by so many seconds, and show the result."""
        self.backstage.update()
        for event in (events := pygame.event.get()):
            if self.scenes:
                with self.reporting():
                    self._handle(event)
        dropped = [Path(event.file) for event in events if event.type == pygame.DROPFILE]
        if dropped and self.scenes:
            with self.reporting():
                self._receive(dropped)
        if self.scenes:
            with self.reporting():
                scene = self._top()
                self._form.update(seconds)
                scene.update(seconds)
        if self.scenes:
            self._draw()

    def _handle(self, event: Event) -> None:
        self.held.see(event)
        scene = self._top()
        if event.type == pygame.QUIT:
            if all(each.lets_go(self.quit) for each in self.scenes[:]):
                self.quit()
        elif keys.BACK.struck(event):
            scene.back()
        else:
            scene.handle(event)
            self._form.handle(event)

    def _receive(self, paths: list[Path]) -> None:
        if not self._top().take_files(paths):
            names, news, problems = import_files(paths)
            self.push(
                Notice(self, " ".join([news, *problems]), "Imported" if names else "Not imported")
            )

    def _draw(self) -> None:
        scene = self._top()
        if self._backdrop:
            self.canvas.surface.blit(self._backdrop)
        else:
            self.canvas.surface.fill(style.BACKGROUND)
        scene.draw(self.canvas)
        self._form.draw()
        keys.draw_hints(self.canvas, scene.hints())
        if pygame.mouse.get_visible() != scene.shows_pointer():
            pygame.mouse.set_visible(scene.shows_pointer())
        pygame.display.flip()

    def _top(self) -> Scene:
        """The scene on top, with its controls built for the window as it now is."""
        if _window().size != self._size:
            self._fit_window()
        if (scene := self.scenes[-1]) is not self._built:
            self._built = scene
            self._backdrop = self._still(scene.blurs) if scene.floats else None
            self._form = Form(self.canvas, self._manager)
            scene.build(self._form)
            self._form.update(0.0)  # pygame_gui shows nothing until it has been updated
        return scene

    def _fit_window(self) -> None:
        window = _window()
        window.fill(style.BACKGROUND)
        self._size = window.size
        self.canvas = Canvas(window)
        self._manager = ThemedManager(self.canvas)
        self._built = None

    def _still(self, blurred: bool) -> Surface:
        surface = self.canvas.surface
        surface.fill(style.BACKGROUND)
        next(scene for scene in reversed(self.scenes) if not scene.floats).draw(self.canvas)
        if not blurred:
            surface.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
            return surface.copy()
        small = pygame.transform.box_blur(pygame.transform.smoothscale(surface, _BLUR), 1)
        small.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, surface.size)


def _window() -> Surface:
    window = pygame.display.get_surface()
    assert window is not None
    return window
