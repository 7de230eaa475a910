"""The tutorial, followed from top to bottom."""

import re
import shlex
import sys
import time
from pathlib import Path

import pytest

from game.cli.main import main
from game.ui.app import App
from game.ui.scenes.play import Play

PAGE = (Path(__file__).parents[1] / "docs" / "tutorial.md").read_text("utf-8")


def play_a_second(app):
    deadline = time.monotonic() + 120
    while not (isinstance(app.scenes[-1], Play) and app.scenes[-1].session.clock >= 30):
        assert time.monotonic() < deadline, app.scenes
        app.frame(0.1)


def test_every_command_works_and_the_results_are_as_the_page_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(App, "run", play_a_second)
    for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if language == "bt":
            Path("hunter.bt").write_text(block, "utf-8")
            continue
        for command in block.splitlines():
            monkeypatch.setattr(sys, "argv", shlex.split(command))
            with pytest.raises(SystemExit) as stop:
                main()
            assert stop.value.code == 0, command
    wins = map(int, re.findall(r"won (\d+)", capsys.readouterr().out))
    camper, sniper, sniper_again, veteran, veteran_again = wins
    assert camper > 90 and sniper < 10
    assert veteran < 50 < sniper_again
    assert veteran_again >= 70
