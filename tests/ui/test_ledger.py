from ai.difficulty.career import Bout, Career
from ai.difficulty.ratings import Rating
from game.store.careers import load_career, save_career
from game.ui.difficulty.ledger import Ledger
from tests.scenes import DUEL


def won(career, mu):
    return career.after(Bout(1.0, Rating(mu, 3.0), mu, "Plain"), ())


def test_two_windows_lose_none_of_each_others_matches_and_undo_no_reset():
    one, other = Ledger("Blue", DUEL), Ledger("Blue", DUEL)
    careers = one.read(), other.read()
    one.keep(won(careers[0], 41))
    other.keep(won(careers[1], 42))
    assert [bout.level for bout in one.read().bouts] == [41, 42]
    save_career("Blue", DUEL, Career())
    other.keep(won(other.read(), 43))
    assert len(load_career("Blue", DUEL).bouts) == 1
