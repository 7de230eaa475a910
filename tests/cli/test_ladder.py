import csv
from pathlib import Path

import pytest

from ai.difficulty.ratings import POINTS

QUICK = "--games 4 --workers 1"


def test_the_result_depends_on_neither_the_workers_nor_the_order(redqueen, home):
    result = redqueen(f"ladder duel idle veteran@0.6 champion {QUICK}")
    assert result == redqueen("ladder duel champion idle veteran@0.6 --games 4 --workers 2")
    ratings, table = result["ratings"], result["table"]
    assert ratings["champion"] > ratings["veteran@0.6"] == 50 > ratings["idle"]
    assert (table["champion"]["idle"], table["idle"]["champion"]) == ([4, 0, 0], [0, 0, 4])
    assert not home.exists()


def test_a_rating_is_on_the_games_scale(redqueen):
    ratings = redqueen("ladder duel veteran@0.45 veteran@0.75 --games 48 --workers 1")["ratings"]
    assert ratings == pytest.approx({"veteran@0.45": 44.3, "veteran@0.75": 54.5}, abs=POINTS)


def test_two_copies_of_a_bot_come_out_level(redqueen):
    redqueen("bots export sniper copy.bt")
    result = redqueen(f"ladder duel sniper copy.bt {QUICK}")
    wins, _, losses = result["table"]["sniper"]["copy.bt"]
    assert wins == losses > 0
    assert result["ratings"]["sniper"] == result["ratings"]["copy.bt"]


def test_in_the_arena_each_pair_plays_both_sides(redqueen):
    table = redqueen("ladder arena champion sniper --games 6 --workers 1")["table"]
    home, away = (
        redqueen(f"match arena {bots} --games 3") for bots in ("champion sniper", "sniper champion")
    )
    wins, losses = home["wins"] + away["losses"], home["losses"] + away["wins"]
    assert table["champion"]["sniper"] == [wins, 6 - wins - losses, losses]


def test_a_folders_broken_entries_are_reported_and_the_rest_play(redqueen):
    (folder := Path("class")).mkdir()
    files = {"=1+1.bt": "approach", "a;@b.bt": "fire", "typo.bt": "fier", "cut.json": "{"}
    for name, text in (files | {"notes.txt": "", ".hidden": ""}).items():
        (folder / name).write_text(text)
    result = redqueen(f"ladder duel class veteran {QUICK} --csv out.csv")
    assert result["ratings"].keys() == {"=1+1", "a;@b", "veteran"}
    assert result["broken"].keys() == {"typo", "cut", "notes"}
    assert "typo.bt, line 1" in result["broken"]["typo"]
    head, *rows = csv.reader(Path("out.csv").read_text().splitlines())
    assert head[5:] == [row[0] for row in rows]
    assert set(head[5:]) == {"'=1+1", "a;'@b", "veteran"}
    assert rows[0] == ["veteran", str(result["ratings"]["veteran"]), "8", "0", "0", "", "4", "4"]
    assert "already exists" in redqueen("ladder duel class --csv out.csv")


@pytest.mark.parametrize(
    ("bots", "message"), [("idle idle", "needs two bots"), ("idle vetran", "Did you mean veteran")]
)
def test_a_mistake_is_named(redqueen, bots, message):
    assert message in redqueen(f"ladder duel {bots}")
