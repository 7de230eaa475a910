import multiprocessing
import os
import subprocess
import sys

import pygame
import pytest

from game.errors import UserError
from game.ui.launch import open_window, opened


def python(*arguments, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, timeout=120
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_commands_that_need_none(home):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    ended = python("-m", "game", without=(*hidden, "PYGAME_HIDE_SUPPORT_PROMPT"))
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "match, train, ladder, balance, roster, prepare, bots and levels" in ended.stderr
    assert "Traceback" not in ended.stderr


def test_plain_pygame_gets_its_mend(home, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(UserError, match="uninstall -y pygame pygame-ce"):
        open_window()


def test_with_no_audio_device_it_plays_silently(sit_down, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    person = sit_down("duel", "veteran", "veteran")
    person.wait_until(lambda: person.frame.shells)
    assert pygame.mixer.get_init() is None


def test_the_menu_does_not_import_numba(home):
    script = (
        "import sys; from game.ui.launch import opened\n"
        "with opened() as app: app.frame(0); print('numba' in sys.modules)"
    )
    assert python("-c", script).stdout == "False\n"


def test_closing_the_window_leaves_no_process(home):
    others = set(multiprocessing.active_children())
    with opened() as app:
        assert set(multiprocessing.active_children()) > others
        pygame.event.post(pygame.Event(pygame.QUIT))
        app.run()
    assert set(multiprocessing.active_children()) <= others
