from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ai.trees.node_types import Role
from ai.trees.reference import format_reference
from game.lab.course import course_for
from game.lab.matches import Series, play_series
from game.lab.spells import Spell, train_for
from game.lab.training import start_training
from game.lab.workers import InlineWorker
from game.modes.outcome import Outcome
from game.modes.stealth.bots.pierce import PIERCE
from game.modes.stealth.crowd import watch_crowd
from game.modes.stealth.school import SneakSchool
from game.modes.weights import Fitness
from game.store.bots import find_bot
from game.store.levels import find_level
from game.store.recipes import read_preset, recipe_of
from tests.sneaking import STEALTH, level, run, ways_of

YARD = """
    .......
    .......
    ...P...
    .......
    ......@
"""
CUP = """
    .........
    ...###...
    P....#..@
    ...###...
    .........
"""


def wins(bot, levels, games):
    return play_series(Series("stealth", bot, bot, levels, games), InlineWorker()).wins


def trained(*choices, generations):
    course = course_for(recipe_of(*choices, {"mode": "stealth"}))
    training = start_training(course, InlineWorker())
    return training, [training.run_generation() for _ in range(generations)]


def test_each_move_takes_a_step_and_a_finished_tree_starts_again_at_once():
    assert ways_of(run(YARD, "sequence[north, west, wait, south]", 7)) == "NW.SNW."


def test_a_question_takes_no_time_and_is_asked_afresh_for_each_step():
    assert ways_of(run(YARD, "ifElse[goalEast, east, south]")) == "EEESS"


@pytest.mark.parametrize(
    ("rows", "question", "answer"),
    [
        ("P..+\n....\n@...", "guardEast", True),
        ("P...+\n.....\n@....", "guardEast", False),
        ("P...\n...+\n@...", "guardEast", False),
        ("+..P\n....\n...@", "guardEast", False),
        ("P#\n..\n@.", "wallEast", True),
        ("P.\n..\n@.", "wallEast", False),
        ("P.\n..\n@.", "wallNorth", True),
        ("P.\n..\n@.", "goalWest", False),
        ("P.\n..\n@.", "goalMoreAcross", False),
        ("P.\n..\n@.", "goalWithin(2)", True),
        ("P.\n..\n@.", "goalWithin(1)", False),
        ("P..\n..+\n...\n@..", "riskyEast", True),
        ("P..?\n.###\n@###", "walkerNear(3)", True),
        ("P..?\n.###\n@###", "walkerNear(2)", False),
        ("P..?\n.###\n@###", "walkerComing(3)", True),
        ("P.\n..\n@.", "selector[goalNorth, inverter[goalEast]]", True),
        ("P.\n..\n@.", "sequence[goalSouth, goalEast]", False),
    ],
)
def test_a_question_is_answered_from_where_the_agent_stands(rows, question, answer):
    assert ways_of(run(rows, f"ifElse[{question}, south, wait]", 1)) == ".S"[answer]


def test_it_remembers_where_it_has_been():
    assert ways_of(run(YARD, "ifElse[visitedWest, north, east]", 4)) == "ENEN"
    assert ways_of(run(YARD, "ifElse[beenHere(3), north, wait]", 6)) == "..N..N"
    assert len({*map(tuple, run(YARD, "explore", 4).trail().tolist())}) == 5


def test_approaching_sticks_in_a_cup_and_skirting_gets_out_on_its_own_side():
    assert ways_of(run(CUP, "approach", 6)) == "EEEE.."
    for side, row in (("Left", 0), ("Right", 4)):
        match = run(CUP, f"selector[approach, skirt{side}]")
        assert match.outcome == Outcome.WIN and [4, row] in match.trail().tolist()


def test_skirting_turns_back_at_the_edge_of_the_map():
    rows = "..#..\nP.#.@\n..#..\n....."
    assert ways_of(run(rows, "selector[approach, skirtLeft]")).startswith("ENSSSE")


@pytest.mark.parametrize("name", ["approach", "explore", "skirtLeft", "evade"])
def test_no_move_can_see_which_way_round_is_open(name):
    rows = ["...........", "........#..", "P.......#.@", "........#..", "..........."]
    shut = "........#.."
    openings = ["\n".join(each) for each in ([shut, *rows[1:]], [*rows[:4], shut])]
    assert len({ways_of(run(each, name, 7)) for each in openings}) == 1


def test_the_champion_gets_through_levels_that_it_never_saw_and_less_skill_slows_it():
    levels = [find_level(STEALTH, f"random:{number}") for number in range(1, 201)]
    champion = find_bot(STEALTH, "champion")
    assert champion.about.startswith("redqueen train stealth")
    assert wins(champion, levels, 200) >= 180 > wins(replace(champion, skill=0.3), levels, 200)


def test_the_usual_fitness_knows_how_a_run_ended_and_pierces_does_not():
    rows, school = level("P...+\n.....\n.....\n....@"), SneakSchool()
    texts = ("east", "ifElse[goalWithin(4), wait, south]", "ifElse[goalSouth, south, east]")
    bots = [replace(STEALTH.bots["idle"], tree=run("P@", text, 1).tree) for text in texts]

    def merits(name):
        games = school.auditions(rows, bots[0], bots, 0, Fitness(name, school.fitnesses[name]))
        return [merit for _, merit in games]

    assert merits("paper") == [25 - 4, 25 - 4, 25]
    caught, stuck, home = merits("usual")
    assert caught < stuck < home == pytest.approx(1)


def test_the_default_method_solves_the_map_that_pierce_never_did():
    training, _ = trained({"levels": ["pierce-5"]}, generations=10)
    assert wins(training.champion("pupil", ""), [find_level(STEALTH, "pierce-5")], 1) == 1


def test_the_papers_preset_breeds_her_trees_alone_and_nears_the_goal():
    training, history = trained(read_preset("stealth", "paper"), generations=12)
    assert history[-1].mean_fitness > history[0].mean_fitness + 1
    for node in (node for tree in training.search.ask() for node in tree.walk()):
        assert node.name in (*PIERCE, "ifElse", "sequence")
        asks = [
            child.name in PIERCE and PIERCE[child.name].role == Role.CONDITION
            for child in node.children
        ]
        assert asks == [True, False, False] if node.name == "ifElse" else not any(asks)


def test_a_population_learns_in_spells_and_goes_on_when_the_level_changes():
    recipe = recipe_of({"mode": "stealth"})
    first = train_for(Spell(recipe, level(CUP), 0, None), watch_crowd)
    later = train_for(Spell(recipe, level(CUP), 5, first.progress), watch_crowd)
    assert (first.generation, later.generation) == (1, 6)
    assert later.sight.share(Outcome.WIN) > first.sight.share(Outcome.WIN) + 0.3
    crowd = train_for(Spell(recipe, level(YARD), 0, later.progress), watch_crowd).sight
    assert crowd.trails.shape[0] == 100 and (crowd.trails[:, 0] == (3, 2)).all()
    assert np.array_equal(
        (crowd.trails[:, -1] == (6, 4)).all(axis=1), crowd.outcomes == Outcome.WIN
    )


def test_the_manuals_list_of_nodes_is_the_declared_one():
    page = Path(__file__).parents[2] / "docs" / "stealth-nodes.md"
    assert page.read_text("utf-8").endswith(format_reference(STEALTH.leaves) + "\n")
