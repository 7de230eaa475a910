"""Opening the window, or saying why it cannot be opened."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import distributions
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.errors import UserError
from game.lab.fixture import Fixture
from game.modes.mode import Mode
from game.store.careers import enrol_player, list_players
from game.store.names import player_key
from game.store.settings import load_settings
from game.ui.backstage import Backstage

if TYPE_CHECKING:
    from game.lab.order import Order
    from game.ui.app import App

_NO_DISPLAY = (
    "There is no display to open a window on. "
    "These commands need none: match, train, ladder, balance, roster, prepare, bots and levels."
)
_WRONG_PYGAME = (
    "Plain pygame is installed over pygame-ce, and the two break each other. Mend it with: "
    "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
)
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


def open_window(fixture: Fixture | None = None, player: str | None = None) -> None:
    """Show the menu, or go straight into a fixture, until the player leaves."""
    with opened(fixture, player) as app:
        app.run()


def open_lab_window(order: "Order") -> None:
    """Train in the lab, until the player leaves."""
    with opened_lab(order) as app:
        app.run()


@contextmanager
def opened_lab(order: "Order") -> Iterator["App"]:
    """A wrong order is refused before a window opens, and a missing display before a run begins."""
    _start_pygame()
    from game.ui.lab.opening import enter_lab, place

    placed = place(order)
    with opened(likeliest=placed.mode) as app:
        enter_lab(app, placed)
        yield app


@contextmanager
def opened(
    fixture: Fixture | None = None, player: str | None = None, likeliest: Mode | None = None
) -> Iterator["App"]:
    """An app that is ready for its first frame. Leaving closes the window and ends its workers.

    A `player` takes the place of the one in the settings, until the window closes. The
    `likeliest` mode to be played is the first to be compiled.
    """
    player = None if player is None else _enrolled(player)
    _start_pygame()
    # Only now, because pygame_gui cannot even be imported under the wrong pygame.
    import pygame

    from game.ui.app import App
    from game.ui.scenes.loading import begin
    from game.ui.scenes.menu import FEATURED_MODE, Menu

    with ExitStack() as closing:
        backstage = Backstage((fixture.mode if fixture else likeliest or FEATURED_MODE).name)
        closing.callback(backstage.close)
        closing.callback(pygame.mixer.quit)
        closing.callback(pygame.display.quit)
        app = App(backstage)
        app.push(Menu(app))
        if fixture:
            begin(app, fixture)
        with app.reporting():
            app.apply(load_settings())
        if player:
            app.apply(replace(app.settings, player=player))
        yield app


def _enrolled(name: str) -> str:
    """A known player's file is not opened here: if it is damaged, they can still play unrated."""
    known = {player_key(player): player for player in list_players()}
    return known.get(player_key(name)) or enrol_player(name)


def _start_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        if any(distributions(name="pygame")):
            raise UserError(_WRONG_PYGAME) from None
        raise
    if not getattr(pygame, "IS_CE", False):
        raise UserError(_WRONG_PYGAME)
    try:
        pygame.display.init()
    except pygame.error:
        raise UserError(_NO_DISPLAY) from None
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise UserError(_NO_DISPLAY)
    if driver == "x11":
        # Frames are drawn in memory. Passing them on through OpenGL only adds time and 100 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
