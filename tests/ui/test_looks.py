import colorsys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

import game
from game.modes.registry import MODES
from game.modes.tanks.conduct import SPECIES
from game.modes.tanks.upgrades import UPGRADES
from game.modes.tanks.view import looks
from game.store.bots import save_bot
from game.store.files import shipped
from game.ui import sounds
from game.ui.audio import synthesise
from game.ui.text import font


@pytest.mark.parametrize("size", [(1280, 720), (1500, 1100), (3840, 2160)])
def test_text_neither_clips_nor_overlaps(sit_down, size):
    save_bot(replace(MODES["duel"].bots["fresh"], name="W" * 40, about="W" * 4000), MODES["duel"])
    person = sit_down()
    person.resize(size)
    for key in "1 escape 2 escape w m escape s escape h m escape p n escape escape c".split():  # noqa: SIM905
        person.press(key)
        person.assert_legible()
    person.press("return")
    person.wait_for("DUEL 1")
    for key in ("h", "escape", "escape", "k", "escape", "escape"):
        person.press(key)
        person.assert_legible()
    person.resize((1280, 720))
    person.hurry()
    person.wait_for("Next duel")
    person.resize(size)
    person.assert_legible()


def test_a_hill_is_drawn_in_a_tank_mode(sit_down, home):
    rows = ["." * 16] * 2 + ["......^^^^......"] * 3 + [".P............R."] + ["." * 16] * 6
    legend = ". = floor\n^ = hill\nP = start\nR = rival"
    (home / "knoll.txt").write_text(f"format = 1\n[legend]\n{legend}\n[map]\n" + "\n".join(rows))
    person = sit_down("duel", None, "idle", str(home / "knoll.txt"))
    person.play.game.banners.clear()
    person.wait(0.0)
    camera = person.play.game.field.camera
    hill, floor = (camera.surface.get_at(camera.pixel(at)) for at in ((7.5, 3.5), (2.5, 9.5)))
    assert hill.g > hill.b and floor.g < floor.b


def test_each_species_has_its_own_hue_and_marking_and_none_is_blue():
    everyone = [looks.look_of(name) for name in SPECIES]
    assert len({look.colour for look in everyone}) == len(SPECIES)
    assert len({look.mark for look in (*everyone, looks.HERO, looks.STRANGER)}) == len(SPECIES) + 2
    for look in everyone:
        assert not 165 < 360 * colorsys.rgb_to_hsv(*look.colour)[0] < 270
    assert looks.look_of("<from a traded file>") == looks.STRANGER


def test_each_upgrade_has_a_picture():
    assert {path.stem for path in shipped("assets").glob("sprites/upgrades/*")} == set(UPGRADES)


def test_the_typeface_has_every_character_in_the_source():
    pygame.font.init()
    sources = [path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py")]
    for typeface in (font(24, False), font(24, True)):
        pictures = {
            letter: pygame.image.tobytes(typeface.render(letter, True, "white"), "RGBA")
            for letter in set("".join(sources) + "\u0f00")
            if not letter.isascii()
        }
        missing = pictures.pop("\u0f00")
        assert [letter for letter, picture in pictures.items() if picture == missing] == []


def test_sounds_are_audible_and_end_without_a_click():
    for sound in sounds.ALL:
        samples = abs(synthesise(sound))
        assert samples.max() > 500
        assert samples[-10:].max() < 50
