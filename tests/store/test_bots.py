import contextlib
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.errors import UserError
from game.modes.outcome import Outcome
from game.store.bot_files import encode_bot
from game.store.bots import find_bot, list_bots, save_bot, unused_name
from game.store.files import MAX_BYTES, write_atomically
from tests.scenes import ARENA, DUEL

FRESH = ARENA.bots["fresh"]
BOT = replace(FRESH, name="Old Ironsides", members=FRESH.members[:2], reserves=1)
TEXT = encode_bot(BOT, ARENA).decode()

KILLED_IN_MID_SAVE = """
import os, pathlib, sys
from game.store.files import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), b"new")
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "friend@home.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return find_bot(ARENA, str(path))

    return load


def test_a_saved_bot_is_found_by_name_in_either_mode_however_it_is_typed():
    save_bot(BOT, ARENA)
    assert find_bot(ARENA, "Old Ironsides") == find_bot(DUEL, " old  IRONSIDES ") == BOT
    assert find_bot(DUEL, "old-ironsides@.5") == replace(BOT, skill=0.5)
    assert ("old-ironsides", "Old Ironsides", BOT.about, "saved") in list_bots(DUEL)


@pytest.mark.parametrize("name", ["..escape", "con", "Żółw 亀", "<b>bold", "C:v1.0"])
def test_a_name_is_never_a_path(name, home):
    path = save_bot(replace(BOT, name=name), ARENA)
    assert path.parent == home / "bots"
    assert find_bot(ARENA, name).name == name


@pytest.mark.parametrize(
    "name", ["", "  ", "...", "x" * 41, "a@1", "../up", "v1.json", "bell\a", "Veteran", "champion"]
)
def test_an_unusable_name_is_refused(name):
    with pytest.raises(UserError, match="name"):
        save_bot(replace(BOT, name=name), ARENA)


def test_a_path_is_never_taken_for_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "veteran").write_text(TEXT)
    assert find_bot(ARENA, "./veteran") == BOT != find_bot(ARENA, "veteran")
    with pytest.raises(UserError, match="Cannot read"):
        find_bot(ARENA, "./idle")


def test_saving_never_replaces_a_bot():
    save_bot(replace(BOT, name="Nemesis 1"), ARENA)
    with pytest.raises(UserError, match="already"):
        save_bot(replace(FRESH, name="NEMESIS 1"), DUEL)
    assert find_bot(ARENA, "nemesis 1").members == BOT.members
    assert unused_name("Nemesis") == "Nemesis 2"


def test_an_unknown_name_lists_the_near_ones():
    with pytest.raises(UserError, match=r"no bot called 'vetran'. Did you mean veteran\?"):
        find_bot(ARENA, "vetran@0.5")


@pytest.mark.parametrize("skill", ["", "2", "-0.1", "1.5", "nan", "high", "0,5"])
def test_a_skill_is_from_zero_to_one(skill):
    with pytest.raises(UserError, match="from 0 to 1"):
        find_bot(ARENA, f"veteran@{skill}")


def test_a_file_may_have_been_through_a_windows_editor(load):
    assert load("\ufeff" + json.dumps(json.loads(TEXT), indent=2).replace("\n", "\r\n")) == BOT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TEXT[:-40], "is damaged: .*truncated"),
        ("", "is damaged"),
        ('{\n"format": 1,\n?}', r"is damaged: .*\(line 3\)"),
        (TEXT.replace("reserves", "reserve"), "is damaged: .*unknown field `reserve`"),
        ('{"format":1,"x":' + "[" * 100_000, "is damaged"),
        (TEXT.encode("utf-16"), "is not UTF-8"),
        (b" " * (MAX_BYTES + 1), "is too large"),
        (TEXT.replace('"format":1', '"format":5,"kind":[]'), "has format 5, from a newer"),
        (TEXT.replace('"arena"', '"skirmish"'), "is a bot for 'skirmish', and cannot play arena"),
        (TEXT.replace('"reserves":1', '"reserves":2'), "is damaged: all of its networks"),
        (TEXT.replace("route_ahead", "x_ray"), "is damaged: in network 1, .*x_ray"),
        (TEXT.replace("route_ahead", "advance"), "is damaged: in network 1"),
        (TEXT.replace("-0.2,", "1e999,"), "is damaged"),
    ],
    ids=lambda value: str(value[:24]),
)
def test_a_bad_file_gets_one_message_that_names_it(load, content, message):
    with pytest.raises(UserError, match=f"friend@home.json {message}"):
        load(content)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.integers(0, len(TEXT)), st.integers(0, 4), st.text('0123456789e-.,"[]', max_size=3))
def test_any_damage_gives_a_message_or_a_bot_that_plays(load, start, length, noise):
    with contextlib.suppress(UserError):
        bot = load(TEXT[:start] + noise + TEXT[start + length :])
        match = DUEL.start(DUEL.generate(0, 11, 11), bot, DUEL.bots["veteran"], 0)
        match.advance(20_000)
        assert match.outcome != Outcome.UNDECIDED


def test_a_damaged_saved_bot_is_listed_as_such_and_hides_no_other():
    save_bot(BOT, ARENA).write_text("{")
    save_bot(replace(BOT, name="Sound"), ARENA)
    sources = {bot.reference: bot.source for bot in list_bots(ARENA)}
    assert (sources["old-ironsides"], sources["sound"]) == ("damaged", "saved")


def test_a_kill_during_a_save_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "bot.json"
    path.write_bytes(b"old")
    assert subprocess.run([sys.executable, "-c", KILLED_IN_MID_SAVE, path]).returncode == 9
    assert path.read_bytes() == b"old"


def test_a_full_disk_is_reported_and_leaves_nothing_behind(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "saves" / "bot.json"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(UserError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]
