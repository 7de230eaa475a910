"""The director in real matches, in every mode."""

import sys
from concurrent.futures import Future
from dataclasses import replace
from itertools import islice, pairwise
from statistics import fmean

import pytest

from ai.difficulty.career import Bout, Career
from ai.difficulty.ratings import Rating
from ai.records import as_array, raw_bytes
from game.lab.balance import play_career
from game.lab.difficulty import Difficulty
from game.lab.session import Session
from game.lab.workers import InlineWorker
from game.modes.bot import PERSON
from game.modes.mode import Options
from game.sim.ticks import TICKS_PER_SECOND
from game.store.bots import find_bot, save_bot
from game.store.levels import find_levels
from game.store.rosters import bot_of, load_roster
from game.store.settings import Settings
from tests.scenes import WITH_OPPONENTS

pytestmark = pytest.mark.parametrize("mode", WITH_OPPONENTS.values(), ids=WITH_OPPONENTS)


def rated(mu):
    return Career((Bout(1.0, Rating(mu, 3.0), mu, "Plain"),))


def level_of(mode):
    return mode.generate(3, *(mode.challenge.panel.size or mode.default_size))


def begin(mode, player="veteran@0.6", opponent=None, worker=None, evolving=True, **options):
    first = find_bot(mode, player) if player else PERSON
    options.setdefault("career", rated(50))
    session = Session(mode, first, opponent, 1, worker or InlineWorker(), **options)
    session.evolving &= evolving
    session.start_round(level_of(mode))
    return session


def jobs(session, count):
    session.advance(60 + count * session.mode.challenge.tryouts.interval)
    return session


def numbers_of(match):
    """In capture the flag they are constants, which nothing could change."""
    tables = (name for name in ("chassis", "kinds") if name in match.world.dtype.names)
    return [raw_bytes(match.world[name]).tobytes() for name in tables]


def brains_of(match):
    if hasattr(match, "brains"):
        return match.brains
    return match.world.players if "players" in match.world.dtype.names else match.world.teams


def skills_of(match):
    return as_array(brains_of(match))["skill"][list(match.roster)].tolist()


def candidate_in(mode, match):
    if mode.sensors:
        return brains_of(match)[match.roster[0]].network
    return mode.bots["veteran"].tree


def test_the_roster_runs_from_harmless_to_champion_in_varied_styles(mode):
    roster = load_roster(mode)
    curves, players = [each.curve for each in roster.rivals], sorted(roster.players.values())
    assert min(curve.ratings[0] for curve in curves) < players[0]
    assert max(curve.ratings[-1] for curve in curves) > players[-1]
    assert len({each.style for each in roster.rivals}) >= 3
    assert all(bot_of(each, mode).about.startswith("redqueen train") for each in roster.rivals)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_no_difficulty_changes_a_units_numbers_income_or_sight(mode, difficulty):
    """A plain match is given only the brains and skills that were fielded, and goes the same."""
    session = begin(mode, difficulty=difficulty, settings=Settings(rehearsal_budget=10))
    match, calls = session.match, []
    fielding = "enlist" if mode.sensors else "replant"
    for name in (fielding, "limit"):
        method = getattr(match, name)
        setattr(
            match, name, lambda *a, n=name, m=method: (calls.append((match.ticks, n, a)), m(*a))
        )
    plain = begin(mode, difficulty=difficulty, evolving=False).match
    usual = mode.start(match.level, session.first, mode.bots["veteran"], 0)
    jobs(session, 4)
    assert any(name == fielding for _, name, _ in calls)
    for tick, name, arguments in calls:
        plain.advance(tick - plain.ticks)
        getattr(plain, name)(*arguments)
    plain.advance(match.ticks - plain.ticks)
    assert plain.checksum() == match.checksum()
    assert numbers_of(match) == numbers_of(usual)


def test_with_both_switches_brains_are_replaced_and_the_level_moves_within_bounds(mode):
    session, temper = begin(mode, "veteran"), mode.challenge.temper
    levels = [session.direction.level]
    while not session.match.outcome:
        session.advance(TICKS_PER_SECOND * 2)
        levels.append(session.direction.level)
    assert session.births > 0 and session.direction.replacements
    assert 50 + temper.reach / 2 < max(levels) <= 50 + temper.reach
    assert max(abs(b - a) for a, b in pairwise(levels)) <= 2 * temper.pace + 1e-9


def test_with_difficulty_alone_the_roster_picks_and_nothing_changes_in_a_match(mode):
    session = begin(mode, "veteran", evolving=False)
    before = skills_of(session.match)
    session.advance(sys.maxsize)
    assert (skills_of(session.match), session.births) == (before, 0)
    assert session.direction.verdict.after.mu > 50
    session.start_round(level_of(mode))
    assert session.level > 50


def test_with_evolution_alone_it_breeds_at_a_steady_skill_and_is_unrated(mode):
    session = begin(mode, difficulty=Difficulty.EASY, settings=Settings(rehearsal_budget=40))
    before, first = skills_of(session.match)[0], session.opponent
    jobs(session, 6)
    assert session.births > 0
    assert set(skills_of(session.match)) == {before}
    session.evolving = False
    session.advance(sys.maxsize)
    session.start_round(level_of(mode))
    assert session.opponent is first
    assert session.direction.career == rated(50)


def test_easy_normal_and_hard_rise(mode):
    fixed = Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD
    easy, normal, hard = (begin(mode, difficulty=each).level for each in fixed)
    assert easy + 5 < normal < hard - 5


def test_a_named_opponent_plays_as_it_is_and_is_never_rated(mode):
    bot = replace(find_bot(mode, "champion"), skill=0.73)
    session = begin(mode, opponent=bot, evolving=False)
    assert skills_of(session.match) == [0.73]
    session.direction.is_dynamic = True
    for _ in range(2):
        session.advance(sys.maxsize)
        assert session.direction.verdict is None
        session.start_round(level_of(mode))
    assert session.opponent is bot
    assert skills_of(session.match)[0] <= 0.73


def test_either_switch_works_in_mid_match_and_the_evolved_opponent_can_be_kept(mode):
    session, births = (
        begin(
            mode,
            "idle" if mode.name == "arena" else "champion@0.5",
            settings=Settings(rehearsal_budget=40),
        ),
        [],
    )
    for _ in range(3):
        births.append(jobs(session, 1).births)
        session.direction.is_dynamic = not session.direction.is_dynamic
        save_bot(session.champion(f"Kept {len(births)}", whole=True), mode)
    assert 0 < births[0] < births[2]
    assert "switched" in session.direction.unrated
    kept = find_bot(mode, "kept 3")
    if mode.sensors:
        assert kept.members and kept.tree == session.opponent.tree
    else:
        assert kept.tree.root == session.match.trees[2].root


def test_switching_evolution_cannot_freeze_an_eased_opponent_in_a_rated_match(mode):
    session = begin(mode)
    assert not session.direction.unrated
    session.evolving = False
    assert "switched" in session.direction.unrated


def test_a_look_at_dynamic_difficulty_costs_an_opponent_no_skill_or_members(mode):
    bot = find_bot(mode, {"skirmish": "winfast", "ctf": "champion"}.get(mode.name, "fresh"))
    session = begin(mode, opponent=bot, career=rated(20), settings=Settings(rehearsal_budget=5))
    jobs(session, 1).direction.is_dynamic = True
    assert skills_of(jobs(session, 1).match)[0] < 1
    assert len(session.champion("Kept", whole=True).members) >= len(bot.members)
    session.direction.is_dynamic = False
    session.advance(mode.challenge.reading_ticks)
    assert set(skills_of(session.match)) == {1}


def test_a_named_tree_is_matched_to_the_player_and_the_career_is_left_alone(mode):
    session = begin(
        mode, "veteran", mode.bots["veteran"], difficulty=Difficulty.DYNAMIC, career=rated(30)
    )
    reports = list(islice(play_career(session, [level_of(mode)]), 4))
    assert reports[-1].level > reports[0].level + 10
    assert session.direction.career == rated(30)


def test_only_a_match_of_one_against_one_is_rated(mode):
    options = Options(squad=2, players=3)
    session = begin(mode, evolving=False)
    session.start_round(find_levels(mode, None, options)[0], options)
    session.advance(sys.maxsize)
    is_alone = mode.name in ("arena", "ctf")  # which have no use for either option
    assert (session.direction.career != rated(50)) == is_alone


def test_a_spoilt_match_leaves_the_career_alone(mode):
    session = begin(mode, evolving=False)
    session.direction.spoil("you looked")
    session.advance(sys.maxsize)
    assert (session.direction.career, session.direction.verdict) == (rated(50), None)


def test_a_person_who_does_nothing_gets_no_ease(mode):
    session = begin(mode, player=None, settings=Settings(matching_budget=0))
    session.advance(sys.maxsize)
    assert session.direction.director.helm.earnestness == 0
    assert 49 < session.direction.verdict.after.mu < 50


def test_the_model_of_the_player_is_not_told_who_they_are(mode):
    """Two players whose deeds so far are the same are rehearsed the same."""
    match, endings = jobs(begin(mode, evolving=False), 1).match, []
    network = candidate_in(mode, match)
    other = {"skirmish": "turtle", "ctf": "greedy"}.get(mode.name, "camper")
    for name, skill in (("veteran", 0.6), (other, 0.1)):
        match.replant(0, mode.bots[name].tree)
        match.limit(0, skill)
        rehearsed = mode.challenge.stage(match.level, match.snapshot()).open(network, 1.0, 5)
        rehearsed.advance(600)
        endings.append(mode.challenge.read(rehearsed))
    assert endings[0] == endings[1] != mode.challenge.read(match)


def test_a_stage_gives_each_candidate_the_same_game(mode):
    match = jobs(begin(mode, evolving=False), 1).match
    stage, endings = mode.challenge.stage(match.level, match.snapshot()), []
    network = candidate_in(mode, match)
    for skill in (1.0, 0.2, 1.0):
        rehearsed = stage.open(network, skill, 5)
        rehearsed.advance(9000)
        endings.append(rehearsed.checksum())
    assert endings[0] == endings[2] != endings[1]


def test_ticking_one_at_a_time_and_late_results_are_reproduced_by_the_log(mode):
    class Late(InlineWorker):
        def submit(self, function, job):
            self.future, self.result = Future(), function(job)
            return self.future

    worker = Late()
    live = begin(mode, worker=worker)
    for tick in range(1500):
        live.tick()
        if tick % 97 == 96 and not worker.future.done():
            worker.future.set_result(worker.result)
    again = begin(mode, follow=live.arrivals)
    again.advance(1500)
    assert len(live.arrivals) > 1
    assert again.match.checksum() == live.match.checksum()


def test_a_weak_and_a_strong_newcomer_are_soon_told_apart(mode):
    levels = []
    for player in ("veteran@0.2", "veteran"):
        session = Session(mode, find_bot(mode, player), None, 0, InlineWorker())
        session.evolving = False
        reports = list(islice(play_career(session, [level_of(mode)]), 8))
        levels.append(fmean(report.level for report in reports[5:]))
    assert levels[0] + 12 < levels[1]
