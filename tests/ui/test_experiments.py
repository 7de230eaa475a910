"""Running an experiment in the window."""

from game.lab.experiments.catalogue import EXPERIMENTS
from game.lab.preparing import load_match_code
from game.store.run_folder import RunFolder
from game.ui.experiments import open_experiments


def choose(person, name):
    open_experiments(person.app)
    person.wait()
    for each in EXPERIMENTS:
        person.click(each)
        person.assert_legible()
    person.click(name)


def test_an_experiment_runs_and_shows_its_table_and_plots(sit_down, home):
    load_match_code("barrage")
    choose(person := sit_down(), "evotank")
    person.press("return")
    person.wait_for("Its plots and runs are in")
    person.click("Results")
    assert "195 Best score" in person.reads()  # a row is drawn from the right
    person.assert_legible()
    assert (home / "experiments" / "evotank-quick" / "evotank-radius.png").exists()
    person.hold("down")
    assert "Fitness: the score" in person.reads()
    person.press("escape")
    assert "Its sizes" in person.reads()


def test_a_folder_that_is_in_use_is_reported(sit_down, home):
    held = RunFolder(home / "experiments" / "zero-k-paper")
    choose(person := sit_down(), "zero-k")
    person.press("a", "return")
    person.wait_for("Another run is writing")
    held.release()
