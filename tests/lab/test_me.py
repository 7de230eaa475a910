"""`me`: the model of the present player."""

import json
import pickle
from dataclasses import replace

import pytest

from ai.difficulty.career import Career
from game.errors import UserError
from game.lab.course import plan_course
from game.lab.methods import Method
from game.lab.sitting import Sitting
from game.lab.training import start_training
from game.lab.workers import InlineWorker
from game.modes.registry import MODES
from game.store.bots import find_bot, save_bot
from game.store.careers import add_to_model, save_career
from game.store.settings import change_settings
from tests.scenes import WITH_OPPONENTS

ARENA, DUEL, SKIRMISH = (MODES[name] for name in ("arena", "duel", "skirmish"))


def traits_shown(mode, bot, seed=1):
    level = mode.generate(seed, *(mode.challenge.panel.size or mode.default_size))
    match = mode.start(level, bot, find_bot(mode, mode.default_opponent), seed)
    if mode.school:
        match.study_player(None)
    sitting = Sitting(mode.challenge, match)
    while not match.outcome:
        assert sitting.follow() is None
        match.advance(mode.challenge.reading_ticks)
    traits = sitting.follow()
    assert sitting.follow() is None, "a match counts once"
    return traits


def model_of(mode, name):
    """The simulated player `name` plays a match, and is the present player from then on."""
    add_to_model(name, mode, traits_shown(mode, mode.bots[name]))
    change_settings(player=name)
    return pickle.loads(pickle.dumps(find_bot(mode, "me")))


@pytest.mark.parametrize(
    ("mode", "keen", "other", "trait", "margin"),
    [
        (ARENA, "circler", "veteran", "round_home", 0.5),
        (DUEL, "circler", "camper", "moving", 0.4),
        (DUEL, "brawler", "circler", "to_enemy", 0.1),
        (SKIRMISH, "turtle", "rusher", "light_turrets", 1),
        (SKIRMISH, "rusher", "turtle", "raider_metal", 30),
    ],
)
def test_two_models_differ_as_their_players_do_on_another_level(mode, keen, other, trait, margin):
    more, less = (traits_shown(mode, model_of(mode, name), seed=2) for name in (keen, other))
    assert more[trait] > less[trait] + margin


def test_a_campers_model_keeps_to_its_own_end_from_either_side():
    me, idle, level = model_of(DUEL, "camper"), DUEL.bots["idle"], DUEL.generate(2, 41, 21)
    homes = [DUEL.start(level, *bots, 0).world.style.home_x for bots in ((me, idle), (idle, me))]
    assert homes[0] < 10 < 31 < homes[1]


@pytest.mark.parametrize("mode", WITH_OPPONENTS.values(), ids=WITH_OPPONENTS)
def test_idling_shows_nothing_and_there_is_no_model_before_a_match(mode):
    assert traits_shown(mode, mode.bots["idle"]) is None
    with pytest.raises(UserError, match=f"Play a match .* redqueen play {mode.name}"):
        find_bot(mode, "me")


def test_training_against_me_depends_on_who_that_is():
    def digest_against(name):
        model_of(DUEL, name)
        course = plan_course("duel", Method.GP, against=["me"], population=12)
        training = start_training(course, InlineWorker())
        training.run_generation()
        return training.best_fitness(), training.digest()

    assert digest_against("camper") != digest_against("brawler")


def test_matches_blend_and_the_latest_count_most_until_a_reset():
    traits = traits_shown(DUEL, DUEL.bots["circler"])

    def firing_after(*shares):
        for share in shares:
            add_to_model("Player", DUEL, traits | {"firing": share})
        return dict(find_bot(DUEL, "me").traits)["firing"]

    assert firing_after(0.2, 0.6) == pytest.approx(0.4)
    assert firing_after(*[0.4] * 20, 0.8) == pytest.approx(0.5)
    save_career("Player", DUEL, Career())
    assert firing_after(1.0) == 1.0


def test_a_skill_is_a_share_of_the_models_own():
    me = model_of(SKIRMISH, "rusher")
    assert me.skill < 1 and find_bot(SKIRMISH, "me@1") == me


def test_a_saved_bot_called_me_keeps_its_name():
    model_of(DUEL, "camper")
    save_bot(replace(DUEL.bots["sniper"], name="Me"), DUEL)
    assert find_bot(DUEL, "me").tree == DUEL.bots["sniper"].tree


@pytest.mark.parametrize("damage", [dict.clear, lambda traits: traits.update(reach=1e300)])
def test_a_damaged_model_is_reported_with_the_files_name(home, damage):
    model_of(DUEL, "camper")
    document = json.loads((path := home / "players" / "player-camper.json").read_text())
    damage(document["models"]["duel"]["traits"])
    path.write_text(json.dumps(document))
    with pytest.raises(UserError, match=r"player-camper\.json is damaged"):
        find_bot(DUEL, "me")
