"""The bench that every experiment works on, tried with a small one in `duel`."""

from contextlib import suppress
from functools import partial
from itertools import count

import pytest

from game.errors import UserError
from game.lab.experiments import breeding
from game.lab.experiments.bench import Bench, Stage
from game.lab.experiments.breeding import Plan
from game.lab.experiments.design import RUNS, Experiment, Request, Size, protocol_for
from game.lab.experiments.findings import mean_line
from game.lab.experiments.jobs import play
from game.lab.experiments.scale import Scale
from game.lab.matches import Series, play_series
from game.lab.workers import InlineWorker
from game.sim.snapshots import checksum
from game.store.levels import find_level
from tests.scenes import DUEL

LEVELS = [find_level(DUEL, "pillars")]
TREES = {"method": "gp", "population": 4, "generations": 3, "heats": [[1, 1]], "levels": ["ford"]}


def breed_and_play(bench):
    (run,) = bench.breed(Stage("Breeding", 0.5), {"trees": Plan((TREES,))})["trees"]
    job = partial(play, "duel", run.bot, bench.bot("veteran"), LEVELS, bench.sizes["games"], 5)
    return run, bench.work(Stage("Playing", 0.5), {"games": job})["games"]


SIZES = {RUNS: Size("runs", 1, 1), "games": Size("games", 2, 100)}
SMALL = Experiment("small", "duel", "", "", SIZES, ("generations", "search"), breed_and_play)


def conducted(folder, *assignments, seed=0, on_progress=lambda _: None):
    protocol = protocol_for(SMALL, Request("small", assignments=assignments))
    bench = Bench(protocol, seed, folder, InlineWorker(), on_progress)
    run, games = breed_and_play(bench)
    return bench.reused, (run.history, run.bot.fingerprint, games)


def test_only_what_a_change_bears_on_is_done_again(tmp_path):
    reused, found = conducted(tmp_path)
    assert reused == 0
    assert conducted(tmp_path) == (2, found)
    assert conducted(tmp_path, "games=3")[0] == 1
    assert conducted(tmp_path, "search.tournament=2")[1][0] != found[0]
    assert conducted(tmp_path, seed=1)[0] == 0
    for file in (tmp_path / "games").iterdir():
        file.write_text('{"format": 1, "result": "torn')
    assert conducted(tmp_path) == (1, found)
    for file in tmp_path.glob("runs/*/history.csv"):
        file.unlink()
    with pytest.raises(UserError, match="has lost its history"):
        conducted(tmp_path)


def test_an_experiment_that_is_stopped_again_and_again_ends_as_one_that_never_was(
    tmp_path, monkeypatch
):
    _, whole = conducted(tmp_path / "whole")
    monkeypatch.setattr(breeding, "_SPELL_SECONDS", 0)

    def stop_at_any_news(progress):
        if progress.sketch:
            raise KeyboardInterrupt

    for stops in count():
        with suppress(KeyboardInterrupt):
            assert conducted(tmp_path / "cut", on_progress=stop_at_any_news)[1] == whole
            assert stops == TREES["generations"]
            break


def test_its_games_are_those_of_an_ordinary_match():
    bots = DUEL.bots["random"], DUEL.bots["veteran"]
    games = play("duel", *bots, LEVELS, 4, 5)
    series = play_series(Series("duel", *bots, LEVELS, 4, 5), InlineWorker())
    assert checksum(game.checksum.encode() for game in games) == series.digest


def test_it_says_how_it_departs_from_the_paper():
    assert protocol_for(SMALL, Request("small", Scale.PAPER)).departures == []
    quick = protocol_for(SMALL, Request("small", assignments=("Generations = 2",)))
    assert quick.departures == ["games: 2 instead of 100", "in every run: generations=2"]


@pytest.mark.parametrize(
    ("assignment", "complaint"),
    [
        ("gmes=3", "Did you mean games"),
        ("games=0", "from 1 to 10,000"),
        ("games=²", "whole number"),
        ("games", "KEY=VALUE"),
        ("mode=arena", "no setting of small"),
        ("generations=many", "generations is wrong"),
    ],
)
def test_a_wrong_setting_is_named(assignment, complaint):
    with pytest.raises(UserError, match=complaint):
        protocol_for(SMALL, Request("small", assignments=(assignment,)))


def test_a_mean_line_leaves_out_what_is_undefined():
    assert mean_line([[(1, None), (2, 1.0)], [(1, None), (2, 3.0), (3, 5.0)]]) == [(2, 2), (3, 5)]
