import sys

import pytest

from game.lab.matches import Series, play_series
from game.lab.workers import InlineWorker
from game.modes.bot import PERSON
from game.modes.mode import Options
from game.modes.outcome import Outcome
from game.modes.tanks.world import Cause
from game.store.bots import find_bot
from tests.scenes import DUEL, EAST, STILL, duel, level

IDLE, VETERAN = DUEL.bots["idle"], DUEL.bots["veteran"]
LEVELS = [DUEL.generate(seed, *DUEL.default_size) for seed in range(20)]


def series(first, second, games):
    bots = find_bot(DUEL, first), find_bot(DUEL, second)
    return play_series(Series("duel", *bots, LEVELS, games), InlineWorker())


def test_the_first_to_three_kills_wins():
    match = duel("P.....R")
    while match.outcome == Outcome.UNDECIDED:
        match.command(STILL, EAST, fire=True)
        match.advance()
    assert (match.outcome, match.frame().losses) == (Outcome.WIN, (0, 3))


def test_the_ring_burns_whoever_is_further_from_the_middle():
    match = DUEL.start(level("P..........R............"), IDLE, IDLE, seed=0)
    match.advance(sys.maxsize)
    assert match.outcome == Outcome.LOSS
    assert match.frame().last_blow.cause == Cause.RING


def test_a_persons_squad_mates_fight_on_their_own():
    match = DUEL.start(LEVELS[0], PERSON, IDLE, 0, Options(squad=3))
    match.advance()
    assert sorted(tank.team for tank in match.frame().tanks if tank.alive) == [0, 0, 0, 1, 1, 1]
    match.advance(sys.maxsize)
    assert match.outcome == Outcome.WIN
    assert match.tallies[0][1] == 0  # the person never fired


def test_neither_side_has_an_edge():
    lead = 0
    for game in range(400):
        match = DUEL.start(LEVELS[game % 20], VETERAN, VETERAN, game)
        match.advance(sys.maxsize)
        lead += {Outcome.WIN: 1, Outcome.DRAW: 0, Outcome.LOSS: -1}[match.outcome]
    assert abs(lead) < 60  # three standard deviations


@pytest.mark.parametrize("bot", ["veteran", "arena-champion"])
@pytest.mark.parametrize(("higher", "lower"), [(1, 0.8), (0.8, 0.6), (0.6, 0.3), (0.3, 0)])
def test_a_higher_skill_beats_a_lower(bot, higher, lower):
    results = series(f"{bot}@{higher}", f"{bot}@{lower}", 80)
    assert results.wins > 1.5 * results.losses


def test_the_champion_does_worse_against_one_opponent_at_each_lower_skill():
    skills = (1, 0.8, 0.6, 0.3, 0)
    scores = [series(f"champion@{skill}", "veteran@0.3", 100).mean_score for skill in skills]
    assert scores == sorted(scores, reverse=True)


def test_a_skill_of_one_is_the_bot_itself():
    assert series("veteran@1", "random", 2).digest == series("veteran", "random", 2).digest


def test_the_champion_beats_the_veteran_on_levels_that_it_never_saw():
    assert series("champion", "veteran", 200).wins >= 160
