"""The director, against players that are only a number: their true rating."""

import math
from itertools import pairwise
from random import Random
from statistics import correlation, fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.difficulty.candidates import Candidates, Founder, Trial, matching, winning
from ai.difficulty.career import MOST_GAINED, Career
from ai.difficulty.challenge import MOST_CLOSENESS, closeness, fit_odds, fit_weights
from ai.difficulty.director import Director
from ai.difficulty.helm import Helm, Temper
from ai.difficulty.ratings import POINTS, Rating, after_result
from ai.difficulty.roster import Curve, Rival, draw, heir_name, plainest
from ai.nets.blueprint import Blueprint, Neuron
from ai.nets.settings import NeatSettings

TEMPER = Temper(gain=6.0, foresight=4.0, reach=8.0, pace=1.0, grace=2.0, patience=5.0)


def rival(name, low, high, style="Plain"):
    return Rival(name, style, Curve((0.0, 1.0), (low, high)), None)


ROSTER = [rival("mild", 10, 45), rival("keen", 30, 70, "Keen"), rival("grim", 55, 95, "Grim")]


def play(director, strength, random, matches, idle_seconds=0):
    """The lead drifts by the difference in strength, and whoever has it after 30 s wins."""
    for _ in range(matches):
        director.begin()
        style, lead = director.pick(random).style, 0.0
        for second in range(30):
            is_idle, level = second < idle_seconds, director.helm.level
            lead += ((10 if is_idle else strength) - level) / POINTS / 30 + random.gauss(0, 0.3)
            director.observe(lead, level, is_idle, 1.0)
            director.helm.steer(1.0)
        director.finish(float(lead > 0), style)
    return [bout.result for bout in director.career.bouts[-matches:]]


def newcomer(share=0.5):
    return Director(ROSTER, TEMPER, 30.0, Career(), share)


@pytest.mark.parametrize("strength", [20, 50, 85])
def test_any_player_wins_about_half_and_not_in_turns(strength):
    results = play(newcomer(), strength, Random(strength), 305)[5:]
    assert 0.45 <= fmean(results) <= 0.55
    assert correlation(results[:-1], results[1:]) > -0.2


@pytest.mark.parametrize("share", [0.25, 0.75])
def test_the_share_of_wins_follows_the_slider(share):
    assert fmean(play(newcomer(share), 50, Random(0), 305)[5:]) == pytest.approx(share, abs=0.05)


def test_a_player_who_leaps_ahead_is_caught_within_eight_matches():
    director, random = newcomer(), Random(1)
    play(director, 30, random, 40)
    play(director, 75, random, 8)
    assert director.rating.mu == pytest.approx(75, abs=7)


def test_idling_at_the_start_of_every_match_loses():
    assert fmean(play(newcomer(), 60, Random(2), 150, idle_seconds=10)) < 0.35


def test_losing_while_idle_costs_little_rating_and_so_buys_little_ease():
    drops = []
    for idle_seconds in (0, 30):
        director = newcomer()
        play(director, 60, Random(3), 30)
        before = director.rating.mu
        play(director, 10, Random(4), 5, idle_seconds)
        drops.append(before - director.rating.mu)
    assert 0 < drops[1] < drops[0] / 4


@given(st.lists(st.tuples(st.floats(-50, 50), st.booleans()), max_size=80))
def test_the_level_moves_gradually_and_within_bounds_whatever_the_score(course):
    helm, levels = Helm(TEMPER, 50.0), [50.0]
    for lead, is_idle in course:
        helm.observe(lead, is_idle, 0.5)
        levels.append(helm.steer(0.5))
    assert all(abs(level - 50) <= TEMPER.reach + 1e-9 for level in levels)
    assert all(abs(b - a) <= 0.5 * TEMPER.pace + 1e-9 for a, b in pairwise(levels))


@pytest.mark.parametrize(("is_idle", "level"), [(False, 42), (True, 50)])
def test_it_eases_off_only_for_a_player_who_is_trying(is_idle, level):
    helm = Helm(TEMPER, 50.0)
    for _ in range(30):
        helm.observe(-5.0, is_idle, 1.0)
        helm.steer(1.0)
    assert helm.level == level


def test_it_eases_little_further_than_it_could_harden():
    helm = Helm(TEMPER, 50.0)
    helm.ceiling = 51.0
    for _ in range(30):
        helm.observe(-5.0, False, 1.0)
        helm.steer(1.0)
    assert helm.level == pytest.approx(45)


def test_no_win_lowers_a_rating_and_no_loss_raises_one():
    for result, lead in ((1.0, -6.0), (0.0, 6.0)):
        director = newcomer()
        director.observe(lead, 30 + 2 * lead, False, 1.0)
        director.finish(result, "Plain")
        assert (director.rating.mu > 30) == result


def test_heirs_are_numbered_and_never_share_a_name():
    rivals = [*ROSTER, rival("keen 2", 10, 45)]
    assert [heir_name(name, rivals) for name in ("mild", "keen", "keen 2")] == [
        "mild 2",
        "keen 3",
        "keen 3",
    ]


def test_ease_does_not_outlast_the_deficit_that_earned_it():
    helm = Helm(TEMPER, 50.0)
    for lead in [-5.0] * 30 + [0.0] * 60:
        helm.observe(lead, False, 1.0)
        helm.steer(1.0)
    assert helm.level == pytest.approx(50, abs=0.01)


def test_a_draw_moves_a_rating_toward_the_opponents():
    player = Rating(50, 4)
    lost, drawn, won = (after_result(player, Rating(56, 0), each).mu for each in (0, 0.5, 1))
    assert lost < 50 < drawn < won


def test_only_those_that_can_play_the_level_are_drawn_and_styles_change():
    random = Random(0)
    names = [draw(ROSTER, 62, 8, "Keen", random).name for _ in range(200)]
    assert 0 < names.count("keen") < names.count("grim")
    assert "mild" not in names
    assert draw(ROSTER, 500, 8, "", random).name == "grim"
    assert plainest(ROSTER, 40).name == "mild"


@pytest.mark.parametrize("ratings", [(), (5, 4), (4, 4), (1, 2, 3), (1, math.nan)])
def test_a_curve_must_rise(ratings):
    with pytest.raises(ValueError, match="rise"):
        Curve((0.0, 1.0), ratings)


def test_the_roster_gains_the_latest_opponents_that_made_a_close_match():
    director = newcomer()
    for number, lead in enumerate([0.1] * 8 + [4.0]):
        director.begin()
        director.observe(lead, 30, False, 1.0)
        director.finish(1.0, "Plain", rival(f"heir {number}", 10, 45))
    assert [each.name for each in director.rivals[3:]] == [f"heir {n}" for n in range(8)][
        -MOST_GAINED:
    ]


def test_closeness_is_one_over_the_gap_up_to_a_cap():
    assert [closeness(gap) for gap in (-4, 0.5, 0)] == [0.25, 2, MOST_CLOSENESS]


def test_fitting_finds_the_weights_that_made_the_results():
    random = np.random.default_rng(0)
    leads = random.normal(size=(20_000, 3))
    results = random.logistic(size=len(leads)) < leads @ [2.0, -1.0, 0.0]
    assert fit_odds(leads, results) == pytest.approx([2, -1, 0], abs=0.08)
    assert fit_weights(leads, results)[1] == 0


def candidates(*curves):
    """Each network's one bias is what it adds to the player's lead."""
    settings = NeatSettings(population=8, maturity=1, memory=2, immature_share=0.9, bias_rate=1.0)
    founders = [Founder(Blueprint((Neuron("out", 0.0),), ()), "Plain", each) for each in curves]
    return Candidates.found(["in"], ["out"], settings, founders, seed=0)


def effect_of(pool, slot):
    return pool.search.blueprint(slot).neurons[0].bias


def rehearse(pool, merit, heats, attacking=lambda effect: 1.0):
    for _ in range(heats):
        effects = {slot: effect_of(pool, slot) for slot in pool.due(40, 4)}
        # The model of the player is far too strong, which must make no difference.
        pool.tell([Trial(at, 100 + each, attacking(each), [1.0]) for at, each in effects.items()])
        pool.breed(40, merit)
    return effect_of(pool, pool.best(40, merit, 1)[0])


def test_rtneat_fields_a_brain_that_answers_the_lead():
    curve = ROSTER[0].curve
    assert rehearse(candidates(curve), matching(1.0), 12) < -0.2
    assert rehearse(candidates(curve), matching(-1.0), 12) > 0.2
    assert rehearse(candidates(curve), winning, 12) < -0.2


def test_founders_outlive_any_breeding_and_each_birth_lowers_a_rating():
    pool = candidates(ROSTER[0].curve)
    for _ in range(30):
        pool.tell([Trial(at, effect_of(pool, at), 1.0, [1.0]) for at in pool.due(40, 4)])
        pool.breed(40, winning, toll=1.0)
    tops = [dossier.curve.ratings[-1] for dossier in pool.dossiers]
    assert pool.search.births > 20 and pool.search.keys[0] == 0
    assert tops[0] == 45 > min(tops)


def test_a_brain_that_eases_off_by_not_attacking_is_never_fielded():
    pool = candidates(ROSTER[0].curve)
    assert rehearse(pool, matching(-1.0), 30, attacking=lambda effect: float(effect < 0.1)) < 0.1


def test_a_brain_that_is_far_from_the_level_is_neither_tried_nor_lost():
    pool = candidates(ROSTER[0].curve, ROSTER[2].curve)
    rehearse(pool, matching(0.0), 20)
    assert pool.search.births > 10
    assert pool.search.keys[pool.best(90, matching(0.0), 8)].tolist() == [1, 3, 5, 7]
