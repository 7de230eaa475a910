"""The manual's examples work, and its lists are whole."""

import re
from pathlib import Path

from game.modes.tanks.bots.network import OUTPUTS
from game.modes.tanks.sensors import SENSORS
from game.store.bots import find_bot
from game.store.levels import find_level
from tests.scenes import ARENA, DUEL

DOCS = Path(__file__).parents[1] / "docs"


def example(page, containing, file):
    blocks = re.findall(r"```\w*\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    file.write_text(next(block for block in blocks if containing in block), "utf-8")
    return str(file)


def test_the_example_level_plays(tmp_path):
    assert find_level(ARENA, example("levels.md", "[map]", tmp_path / "yard.txt")).name == "My yard"


def test_the_example_bot_plays(tmp_path):
    assert find_bot(DUEL, example("bots.md", '"members"', tmp_path / "bot.json")).name == "Sentry"


def test_every_sensor_and_output_is_described():
    page = (DOCS / "evolution.md").read_text("utf-8")
    for name in (*SENSORS, *OUTPUTS):
        assert f"`{name}`" in page or f"`{name.partition('_')[0]}_*`" in page
