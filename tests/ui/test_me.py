"""Which matches in the window go into the model of the player."""

import pytest

from game.errors import UserError
from game.modes.tanks.world import BLUE
from game.store.bots import find_bot
from tests.scenes import DUEL


def play_out(person):
    for _ in range(10):
        person.tick(15)
    person.play.session.match.world.sides[BLUE].losses = 9
    person.tick(2)
    person.wait(frames=3)


def test_an_unrated_match_that_a_person_played_makes_a_model(sit_down):
    person = sit_down("duel", opponent="idle")
    person.hold("w")
    person.wait()
    play_out(person)
    assert find_bot(DUEL, "me").about == "Simulated. Plays like Player, going by 1 match."


@pytest.mark.parametrize("watched", [None, "circler"])
def test_idling_and_watching_make_none(sit_down, watched):
    play_out(sit_down("duel", watched, "idle"))
    with pytest.raises(UserError, match="none yet"):
        find_bot(DUEL, "me")
