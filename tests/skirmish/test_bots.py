"""Trees, managers and the strategy network."""

import re
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from ai.nets.blueprint import Blueprint, Link, Neuron
from ai.records import as_array
from ai.trees.parts import check_parts
from ai.trees.status import SUCCESS
from ai.trees.tree import MAIN, TreeError
from game.lab.matches import Series, play_series
from game.lab.workers import InlineWorker
from game.modes.bot import PERSON, Member
from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.skirmish import kinds
from game.modes.skirmish.bots.forest import worker_row
from game.modes.skirmish.bots.strategy import PHASES, Phase
from game.modes.skirmish.kinds import EXTRACTOR, FACTORY, RAIDER, RIOT, SOLAR, TANK, WORKER
from game.modes.skirmish.merits import MERITS, TERMS
from game.modes.skirmish.seats import SCRIPTED
from game.modes.weights import weigh
from game.store.bots import find_bot
from game.store.levels import find_level
from tests.battlefield import SKIRMISH, Field, plain, tree_bot

TABLE_4_2 = """buildMex buildSolar buildRadar buildGauss buildLotus buildCaretaker buildFactory
    buildStorage repairUnit reclaimMetal moveToMapCentre moveToRandom moveToSafe moveToTension
    highEnergy highMetal lowMetal lowEnergy highTension closeToFactory enemyBuildingNear
    inRadarRange isAreaControlled lowHealth majorityOfMapVisible topOfHill"""
ZERO_K = Path(__file__).parents[3] / "shared" / "outside" / "zero-k"
NO_RECRUITS = "\nrecruitment = alwaysFailure"


def wins(first, second, games):
    levels = [SKIRMISH.generate(seed, 48, 48) for seed in range(900, 900 + games // 2)]
    bots = (find_bot(SKIRMISH, name) for name in (first, second))
    return play_series(Series("skirmish", *bots, levels, games), InlineWorker()).wins


def holds(condition, arrange=lambda field: None, level=None):
    """What a condition answers for a commander, once its free factory stands."""
    field = Field(level, tree_bot(condition + NO_RECRUITS))
    field.blue.build([field.us.commander], FACTORY, (4.5, 8.5))
    field.wait(4)
    arrange(field)
    field.wait(1.7)
    return field.match.forest.marks[worker_row(int(field.us.commander))][0].status == SUCCESS


def test_worker_trees_have_the_papers_leaves_and_the_steward_uses_no_others():
    paper = set(TABLE_4_2.split())
    assert len(paper) == 26
    assert paper <= set(SKIRMISH.parts[MAIN])
    assert {
        node.name for node in SKIRMISH.bots["steward"].tree.walk() if not node.children
    } <= paper


@pytest.mark.skipif(not ZERO_K.exists(), reason="the population is another project's")
def test_every_tree_that_christensen_and_hoff_evolved_plays():
    log = "".join(path.read_text() for path in ZERO_K.iterdir())
    rows = re.findall(r"^\d+ (\S+) [\d.]+$", log, re.MULTILINE)
    assert len(rows) > 20
    for row in rows:
        depths = [row.count("(", 0, at) - row.count(")", 0, at) for at in range(len(row) + 1)]
        repeats = [at for at in range(len(row)) if row[at - 1 : at + 1] == ")(" and not depths[at]]
        text = row[: min(repeats, default=None)]
        assert tree_bot(text).tree.size == len(re.findall(r"\w+", text))
        check_parts(tree_bot(text).tree, SKIRMISH.parts)
        field = Field(None, tree_bot(text), SKIRMISH.bots["idle"])
        field.wait(60)
        assert field.us.owned[FACTORY] > 0 < field.us.spent


@pytest.mark.parametrize(
    ("leaf", "kind"),
    [
        *zip(("Mex", "Lotus", "Gauss"), ("EXTRACTOR", "LIGHT_TURRET", "HEAVY_TURRET"), strict=True),
        *(
            (kinds.NAMES[kind].title(), kinds.NAMES[kind].upper())
            for kind in (7, 8, 9, 10, 11, 14, 15)
        ),
    ],
)
def test_each_build_leaf_builds_its_building(leaf, kind):
    field = Field(None, tree_bot(f"build{leaf}{NO_RECRUITS}")).rich()
    field.wait(50)
    built = {number for number in kinds.BUILDINGS if field.us.owned[number] > (number == FACTORY)}
    assert built == {getattr(kinds, kind)}


def test_a_build_leaf_keeps_to_its_limits():
    def solars(limit):
        field = Field(None, tree_bot(f"buildSolar({limit}){NO_RECRUITS}"))
        field.wait(90)
        return field.us.planned[SOLAR]

    assert (solars("most=3"), solars("income=2")) == (3, 2)


def drain(field):
    field.us.metal.stock = field.us.energy.stock = 0
    factory = int(field.us.buildings.slots[0])
    field.blue.recruit(factory, TANK)


def hurt(field):
    field.units["health"][field.us.commander] = 100


def besiege(field):
    field.crowd(1, RIOT, 3, 8, 8)


def fortify(field):
    field.erect(0, kinds.LIGHT_TURRET, 1.5, 1.5), field.erect(0, kinds.LIGHT_TURRET, 7.5, 5.5)


def spread_out(field):
    for x, y in np.ndindex(4, 3):
        field.put(0, RAIDER, 6 + 11 * x, 6 + 11 * y)


def leave_home(field):
    field.units["x"][field.us.commander] = field.units["post_x"][field.us.commander] = 30


@pytest.mark.parametrize(
    ("condition", "usually", "change"),
    [
        ("highMetal", True, drain),
        ("highEnergy", True, drain),
        ("lowMetal", False, drain),
        ("lowEnergy", False, lambda field: (drain(field), setattr(field.us.metal, "stock", 300))),
        ("lowHealth", False, hurt),
        ("highTension", False, besiege),
        ("inDanger(ratio=0.5)", False, besiege),
        ("baseThreatened", False, besiege),
        ("armyLeads", False, spread_out),
        ("closeToFactory", True, leave_home),
        ("farFromHome", False, leave_home),
        ("enemyBuildingNear", False, lambda field: field.erect(1, kinds.BARRACKS, 9, 6)),
        ("inRadarRange", False, lambda field: field.erect(0, kinds.RADAR, 12.5, 12.5)),
        ("isAreaControlled", False, fortify),
        ("majorityOfMapVisible", False, spread_out),
    ],
)
def test_a_condition_notices_its_change(condition, usually, change):
    assert (holds(condition), holds(condition, change)) == (usually, not usually)


def test_top_of_hill():
    assert (holds("topOfHill"), holds("topOfHill", level=plain(hill=np.s_[:9, :9]))) == (
        False,
        True,
    )


def test_a_preempted_errand_is_dropped():
    text = "reactiveSelector[after(minutes=0.1), moveToMapCentre]" + NO_RECRUITS
    field = Field(None, tree_bot(text))
    field.wait(5.5)
    assert field.units["order_count"][field.us.commander] == 1
    field.wait(1.5)
    assert field.units["order_count"][field.us.commander] == 0


def test_a_leaf_in_the_wrong_tree_or_a_misnamed_tree_is_told_with_its_mend():
    for text, advice in (
        ("selector[buildMex, recruitTank]", "recruitTank belongs in a subtree called recruitment"),
        ("buildMex\nsquad = helper\nhelper = buildSolar", "buildSolar belongs in the main tree"),
        ("buildMex\nrecruit = recruitTank", "subtree recruit. Did you mean recruitment?"),
    ):
        with pytest.raises(TreeError, match=re.escape(advice)):
            check_parts(tree_bot(text).tree, SKIRMISH.parts)


def test_the_managers_recruit_and_attack_for_a_lone_worker_tree():
    bot = tree_bot("selector[sequence[energyShort, buildSolar], buildMex(distance=30)]")
    field = Field(None, bot, SKIRMISH.bots["idle"])
    field.wait(200)
    assert field.us.owned[WORKER] == 1 + min(field.us.metal.income, field.us.energy.income) // 4.5
    field.wait(700)
    assert field.match.outcome == Outcome.WIN
    assert field.match.ticks < field.world.last_tick


def test_a_network_sets_several_phases_every_four_seconds_and_the_managers_obey():
    neurons = tuple(Neuron(phase, 1.0 if phase == "war_preparation" else -0.01) for phase in PHASES)
    network = Blueprint(neurons, (Link("warriors", "war", 1.0),))
    field = Field(None, replace(SKIRMISH.bots["foreman"], members=(Member(network),))).rich()
    field.wait(1)
    assert field.us.phases == 1 << Phase.WAR_PREPARATION
    field.put(0, TANK, 10, 10)
    field.wait(2.9)
    assert field.us.phases == 1 << Phase.WAR_PREPARATION
    field.wait(0.2)
    assert field.us.phases == 1 << Phase.WAR_PREPARATION | 1 << Phase.WAR
    field.wait(60)
    assert field.us.owned[WORKER] == 0 < field.us.soldiers


def test_a_tree_can_be_replaced_in_mid_game():
    field = Field(None, tree_bot("alwaysSuccess" + NO_RECRUITS))
    field.wait(20)
    field.match.replant(0, SKIRMISH.bots["veteran"].tree)
    field.wait(30)
    assert field.us.owned[EXTRACTOR] > 0


@pytest.mark.parametrize("rival", [name for name in SCRIPTED if name != "veteran"])
def test_the_veteran_beats_the_other_scripted_bots(rival):
    assert wins("veteran", rival, 10) >= 7


def test_the_champion_beats_the_veteran_and_less_skill_is_weaker():
    assert wins("champion", "veteran", 20) >= 14
    assert wins("veteran", "veteran@0.3", 10) >= 8


def test_teams_share_sight_and_fall_one_commander_at_a_time():
    level, idle = find_level(SKIRMISH, "crossfire"), SKIRMISH.bots["idle"]
    match = SKIRMISH.start(level, PERSON, idle, 0)
    assert [(seat.bot.name, seat.team) for seat in match.seats] == [
        *(("you", 0), ("idle", 1), ("veteran", 0), ("idle", 1))
    ]
    match.advance(sys.maxsize)
    assert match.outcome == Outcome.WIN
    assert as_array(match.world.players)["standing"][:4].tolist() == [1, 0, 1, 0]


def test_eight_can_each_play_for_themselves():
    level, rusher = find_level(SKIRMISH, "octagon"), SKIRMISH.bots["rusher"]
    match = SKIRMISH.start(level, SKIRMISH.bots["veteran"], rusher, 0, Options(teams=8))
    match.advance(6000)
    assert (as_array(match.world.players)["destroyed"] > 0).all()


def test_every_fitness_ranks_a_winner_above_one_who_did_nothing_and_the_papers_is_its_sum():
    field = Field(None, SKIRMISH.bots["idle"], SKIRMISH.bots["veteran"])
    field.wait(900)
    merits = {name: partial(weigh, TERMS, weights) for name, weights in MERITS.items()}
    for merit in merits.values():
        assert 0 <= merit(field.world, field.us) < merit(field.world, field.them) <= 1
    assert field.us.destroyed > field.us.spent == 0
    income = min(kinds.KINDS[0].metal_income, kinds.KINDS[0].energy_income) / 50
    assert merits["paper"](field.world, field.us) == pytest.approx(0.3 * income + 0.1, rel=0.01)


def test_a_build_leaf_with_a_limit_goes_back_to_a_site_that_it_left():
    pause = "sequence[after(minutes=0.08), inverter[after(minutes=0.2)]]"
    field = Field(None, tree_bot(f"reactiveSelector[{pause}, buildSchool(most=1)]{NO_RECRUITS}"))
    field.wait(11)
    assert (field.us.buildings.length, field.us.owned[kinds.SCHOOL]) == (2, 0)
    field.wait(20)
    assert (field.us.buildings.length, field.us.owned[kinds.SCHOOL]) == (2, 1)
