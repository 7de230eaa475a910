"""The boot camp: what its sliders breed, its lessons, and what leaves it."""

import numpy as np
import pytest

from ai.records import as_array
from game.errors import UserError
from game.lab.camp import LITTER, Camp
from game.modes.outcome import Outcome
from game.modes.tanks.camp import layout
from game.modes.tanks.camp.lessons import LESSONS, PARADE_GROUND
from game.modes.tanks.camp.marshal import FIRST_RECRUIT
from game.modes.tanks.camp.reports import AIMS
from game.modes.tanks.conduct import LEDGER_FIELDS
from game.modes.tanks.world import ORANGE
from game.sim.ticks import seconds
from game.store.bots import find_bot, save_bot
from game.store.levels import find_level, find_levels, own_levels, save_level
from tests.scenes import ARENA, DUEL

SEEK = LESSONS[0].field


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("REDQUEEN_HOME", str(tmp_path))


def trained(duration, level=PARADE_GROUND, seed=0, lesson=None, **rewards):
    camp = Camp(level, seed, lesson)
    for aim, weight in rewards.items():
        camp.reward(aim, weight)
    camp.run(seconds(duration))
    return camp


def places_of(camp, slots=np.s_[FIRST_RECRUIT:]):
    tanks = as_array(camp.match.world.tanks)[slots]
    return [(int(tank["x"]), int(tank["y"])) for tank in tanks if tank["alive"]]


@pytest.mark.parametrize("aim", AIMS)
def test_opposite_sliders_breed_opposite_behaviour(aim):
    level = LESSONS[1].field if aim == "avoid" else PARADE_GROUND
    rewarded, untrained, punished = (
        getattr(trained(120, level, **{aim: weight}).form, AIMS[aim].gauge) for weight in (1, 0, -1)
    )
    low, high = (punished, rewarded) if aim == "hit" else (rewarded, punished)
    assert low < untrained < high
    assert high > 1.3 * low


def test_a_team_that_was_taught_to_seek_can_be_taught_to_flee():
    camp = trained(70, SEEK, approach=1)
    assert camp.form.reached > 0.7
    camp.reward("approach", -1)
    camp.run(seconds(120))
    assert camp.form.reached < 0.2


def test_a_slider_ranks_the_team_afresh_before_another_tick():
    camp = trained(30, SEEK, approach=1)
    judged = camp.search.ages > 0
    before = camp.search.fitness()[judged]
    camp.reward("approach", -1)
    assert np.corrcoef(before, camp.search.fitness()[judged])[0, 1] == pytest.approx(-1)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.field.name)
def test_a_lesson_is_passed_within_two_minutes_but_only_with_its_reward(lesson):
    assert trained(120, lesson.field, 0, lesson, **{lesson.aim: 1}).passed_at
    idle = trained(120, lesson.field, 0, lesson)
    assert (idle.passed_at, idle.search.births) == (None, 0)


def test_the_speed_does_not_change_the_result():
    hurried, watched = trained(25, approach=1), trained(0, approach=1)
    for _ in range(seconds(25)):
        watched.run(1)
    assert hurried.search.births > 0
    assert hurried.search.state() == watched.search.state()
    assert hurried.match.checksum() == watched.match.checksum()


def test_culling_replaces_that_recruit_alone_and_its_heir_takes_the_field():
    camp = trained(5)
    keys, tank = camp.search.keys.copy(), camp.match.world.tanks[FIRST_RECRUIT + 7]
    camp.cull(7)
    assert np.flatnonzero(camp.search.keys != keys).tolist() == [7]
    assert not tank.alive
    camp.run(seconds(1))
    assert tank.alive
    assert camp.match.brains[tank.brain].network.tobytes() == camp.search.networks[7].tobytes()


def test_breeding_from_a_recruit_spares_it_and_the_best_and_gives_its_likes():
    camp = trained(20, approach=1)
    keys, (best, *_, parent) = camp.search.keys.copy(), camp.search.ranking().tolist()
    camp.breed_from(parent)
    litter = np.flatnonzero(camp.search.keys != keys).tolist()
    assert len(litter) == LITTER
    assert not {best, parent} & {*litter}
    links = [
        {(link.source, link.target) for link in camp.search.blueprint(slot).links}
        for slot in (parent, *litter)
    ]
    assert all(len(child & links[0]) > 0.9 * len(child) for child in links[1:])


def test_a_wall_built_in_mid_training_buries_nobody_and_holds_the_team():
    camp = trained(20, SEEK, approach=1)
    level, line = camp.match.level, next(x for x, _ in places_of(camp) if 6 <= x < 20)
    for row in range(level.height):
        level = layout.placed(level, layout.WALL, (line, row))
    camp.match.arrange(level)
    assert all(column != line for column, _ in places_of(camp))
    camp.run(seconds(12))
    assert max(places_of(camp))[0] < line


def test_a_turret_stays_where_it_is_dragged_and_a_rover_roams_until_removed():
    camp, enemies = trained(1), np.s_[:FIRST_RECRUIT]
    camp.match.arrange(layout.moved(camp.match.level, (23, 3), (8, 1)))
    camp.run(seconds(5))
    assert (8, 1) in places_of(camp, enemies)
    assert (22, 13) not in places_of(camp, enemies)
    camp.match.arrange(layout.erased(camp.match.level, (22, 13)))
    assert places_of(camp, enemies) == [(8, 1)]


def test_an_empty_field_still_trains():
    camp = trained(30, layout.erased(SEEK, (23, 8)), approach=1, flag=1, hold=1)
    assert camp.search.births > 0
    assert np.isfinite(camp.form).all()


def test_a_saved_team_brings_its_training_to_a_duel():
    def hits_and_near_misses(name, camp):
        save_bot(camp.team(name), DUEL)
        team, level = find_bot(DUEL, name), find_level(DUEL, "pillars")
        matches = [DUEL.start(level, DUEL.bots["idle"], team, seed) for seed in range(4)]
        for match in matches:
            match.advance(seconds(15))
        return sum(
            match.tallies_by_side()[ORANGE][LEDGER_FIELDS.index("grazes")] for match in matches
        )

    bred = hits_and_near_misses("Bred", trained(120, SEEK, approach=0.5, hit=1))
    assert bred > 10 + 2 * hits_and_near_misses("Raw", trained(0))


@pytest.mark.parametrize("mode", [ARENA, DUEL], ids=lambda mode: mode.name)
def test_a_saved_field_plays_by_name_and_joins_no_default_set(mode):
    usual = len(find_levels(mode, None))
    save_level(layout.for_play(PARADE_GROUND), "My <b>yard")
    veteran = mode.bots["veteran"]
    match = mode.start(find_level(mode, "my <b>yard"), veteran, veteran, 0)
    match.advance(seconds(600))
    assert match.outcome != Outcome.UNDECIDED
    assert [level.name for level in own_levels(mode).values()] == ["My <b>yard"]
    assert len(find_levels(mode, None)) == usual


@pytest.mark.parametrize("name", ["YARD", "moat", "random", "", "../up", "a ; b", "x" * 41])
def test_a_level_is_never_saved_over_another_or_under_a_bad_name(name, tmp_path):
    path = save_level(layout.for_play(SEEK), "Yard")
    kept = path.read_bytes()
    with pytest.raises(UserError):
        save_level(layout.for_play(PARADE_GROUND), name)
    assert [each.read_bytes() for each in tmp_path.rglob("*.txt")] == [kept]
