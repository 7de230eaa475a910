"""What the papers' experiments ask of a skirmish."""

from random import Random

from ai.trees.parsing import parse_tree
from ai.trees.tree import MAIN
from game.lab.course import course_for
from game.modes.bot import tree_bot
from game.modes.skirmish.build_order import first_buildings
from game.modes.skirmish.kinds import EXTRACTOR, RADAR, SOLAR
from game.modes.skirmish.match import SkirmishMatch
from game.modes.skirmish.paper_matching import match_at_random
from game.modes.skirmish.seats import Seat
from game.modes.weights import Fitness
from game.sim.ticks import seconds
from game.store.levels import find_level
from game.store.recipes import read_preset, recipe_of
from tests.battlefield import SKIRMISH

BROOK, IDLE = find_level(SKIRMISH, "brook"), SKIRMISH.bots["idle"]


def test_the_preset_breeds_with_the_papers_26_leaves():
    unused = course_for(recipe_of(read_preset("skirmish", "paper"))).settings.unused_leaves
    assert len(set(SKIRMISH.parts[MAIN]) - set(unused)) == 26


def test_a_build_order_starts_after_the_free_factory():
    tree = parse_tree("selector[buildSolar(most=1), buildRadar(most=1), buildMex]", SKIRMISH.leaves)
    match = SKIRMISH.start(BROOK, IDLE, tree_bot("builder", tree), 0)
    assert first_buildings(match, 1, 3) == [SOLAR, RADAR, EXTRACTOR]


def test_a_brief_game_ends_after_250_seconds():
    school, brief = SKIRMISH.tree_schools["worker"], Fitness("paper-brief", {"victory": 1})
    ((match, _),) = school.auditions(BROOK, IDLE, [IDLE], 0, brief)
    assert match.ticks == seconds(250)


def test_random_actions_change_every_players_phases_but_the_first():
    match = SkirmishMatch(BROOK, [Seat(SKIRMISH.bots["marshal"], 0)] * 2, 0)
    match.world.last_tick = seconds(60)
    scripted, whimsical = match.world.players[:2]
    assert len({int(whimsical.phases) for _ in match_at_random(match, Random(0))}) > 2
    assert not scripted.has_network
