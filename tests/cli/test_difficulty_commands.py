import pytest


def test_balance_repeats_itself_and_leaves_no_profile(redqueen, home):
    first, again = (redqueen("balance duel veteran@0.5 --games 4 --seed 2") for _ in range(2))
    assert len(first["results"]) == 4
    assert set(first["results"]) <= {"win", "draw", "loss"}
    assert first["replacements"] > 0
    assert first | {"seconds": 0} == again | {"seconds": 0}
    assert not home.exists()


def test_the_director_narrows_the_gap_that_a_fixed_opponent_leaves(redqueen):
    fixed = redqueen("balance duel veteran@0.9 --games 25 --difficulty NORMAL --no-evolution")
    assert (set(fixed["results"]), fixed["replacements"]) == ({"win"}, 0)
    dynamic = redqueen("balance duel veteran@0.9 --games 25")
    assert "loss" in dynamic["results"]
    assert dynamic["mean_gap"] < fixed["mean_gap"] / 2


def test_live_matching_can_start_from_a_named_bot(redqueen):
    command = "balance skirmish foreman --opponent winfast --level random:1:32x32 --games 1"
    assert redqueen(command)["replacements"] > 0


@pytest.mark.parametrize(
    "option", ["--share 0.9", "--share nan", "--difficulty brutal", "--games 0"]
)
def test_a_bad_option_is_refused(redqueen, option):
    assert option.split()[0] in redqueen(f"balance duel veteran {option}")


def test_roster_rates_a_bot_higher_with_fewer_limits(redqueen, tmp_path):
    rated = redqueen("roster duel champion --games 2 --out rated.json")
    assert rated["players"] == redqueen("roster duel")["players"]
    assert rated["players"] != redqueen("roster duel champion --games 2 --afresh")["players"]
    (rival,) = rated["rivals"]
    assert rival["ratings"][0] < 50 < rival["ratings"][-1]
    assert "exists" in redqueen("roster duel --out rated.json")
    assert "no network" in redqueen("roster duel veteran")
    assert len(redqueen("roster arena")["rivals"]) > 5


@pytest.mark.parametrize(
    "course",
    [
        "arena --fitness gentle --from fresh",
        "duel --fitness match --against veteran@0.3",
        "skirmish --fitness match-random --against idle --level random:1:24x24",
    ],
)
def test_neat_breeds_a_bot_that_plays(redqueen, course, monkeypatch):
    mode = course.split()[0]
    monkeypatch.setattr(f"game.modes.registry.{mode.title()}.network_school.trial_games", 2)
    run = redqueen(f"train {course} --method neat --population 4 --generations 1 --workers 1")
    assert 0 < run["best_fitness"] <= 1
    assert redqueen(f"match {mode} idle {run['champion']} --games 1")["games"] == 1
