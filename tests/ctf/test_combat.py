import pytest

from game.modes.ctf.world import Stance
from tests.pitch import BLUE, EAST, NORTH, ORANGE, WEST, Scene, pitch

MOVE, CHARGE, ATTACK, DEFEND = Stance.MOVE, Stance.CHARGE, Stance.ATTACK, Stance.DEFEND


def fight(blues, orange, facing=WEST, level=None, seed=0):
    """They start out of range of each other. Returns how many of each are left."""
    scene = Scene(level, seed=seed)
    ours = [
        scene.put(BLUE, number, (20, 4.5 + number), EAST, stance, to=(38, 4.5 + number))
        for number, stance in enumerate(blues)
    ]
    theirs = scene.put(ORANGE, 0, (40, 5), facing, orange, to=(22, 5))
    scene.run(3.5)
    return sum(bool(member.alive) for member in ours), int(theirs.alive)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("blues", "orange", "facing", "left"),
    [
        pytest.param([ATTACK], DEFEND, WEST, (0, 1), id="a defender beats an attacker"),
        pytest.param([CHARGE], ATTACK, WEST, (0, 1), id="an attacker beats a charger"),
        pytest.param([ATTACK] * 2, DEFEND, WEST, (1, 0), id="two attackers beat a defender"),
        pytest.param([CHARGE] * 2, ATTACK, WEST, (1, 0), id="two chargers beat an attacker"),
        pytest.param([CHARGE], DEFEND, EAST, (1, 0), id="a charger beats one who faces away"),
        pytest.param([MOVE], DEFEND, EAST, (1, 1), id="a mover never fires"),
    ],
)
def test_who_wins_a_fight(blues, orange, facing, left, seed):
    assert fight(blues, orange, facing, seed=seed) == left


@pytest.mark.parametrize(("wall", "survives"), [("#", True), ("=", False)])
def test_only_a_high_wall_hides_anybody(wall, survives):
    scene = Scene(pitch(wall))
    victim = scene.put(BLUE, 0, (26, 5))
    scene.put(ORANGE, 0, (34, 5), WEST, DEFEND)
    scene.run(2)
    assert victim.alive == survives


@pytest.mark.parametrize("wall", "#=")
def test_either_wall_must_be_walked_round(wall):
    scene = Scene(pitch(wall))
    member, rows = scene.put(BLUE, 0, (26, 5), EAST, MOVE, to=(34, 5)), []
    for _ in range(40):
        scene.run(0.1)
        rows += [member.y] if 30 <= member.x < 31 else []
    assert rows and all(row < 2 or row >= 8 for row in rows)
    assert member.x == pytest.approx(34, abs=0.3)


@pytest.mark.parametrize(
    ("dx", "dy", "survives"), [(14.9, 0, False), (15.1, 0, True), (4, 3.9, False), (4, 4.1, True)]
)
def test_a_shot_reaches_15_tiles_within_90_degrees(dx, dy, survives):
    scene = Scene()
    scene.put(BLUE, 0, (20, 2), EAST, DEFEND)
    victim = scene.put(ORANGE, 0, (20 + dx, 2 + dy))
    scene.run(2)
    assert victim.alive == survives


@pytest.mark.parametrize(("stance", "speed"), [(MOVE, 6), (CHARGE, 6), (ATTACK, 3), (DEFEND, 0)])
def test_each_order_has_its_pace(stance, speed):
    scene = Scene()
    member = scene.put(BLUE, 0, (10, 5.5), EAST, stance, to=(42.5, 5.5))
    scene.run(1)
    before = float(member.x)
    scene.run(1)
    assert member.x - before == pytest.approx(speed, abs=0.05)


def test_an_attacker_looks_where_it_is_told_and_a_charger_where_it_runs():
    scene = Scene()
    attacker = scene.put(BLUE, 0, (10, 3.5), NORTH, ATTACK, to=(42.5, 3.5))
    charger = scene.put(BLUE, 1, (10, 6.5), NORTH, CHARGE, to=(42.5, 6.5))
    scene.run(1)
    assert attacker.face_y < -0.99 and charger.face_x > 0.9


def test_a_defender_watches_its_directions_in_turn():
    scene = Scene()
    scene.put(BLUE, 0, (30, 5))
    scene.order(BLUE, 0, DEFEND, (30, 5), EAST, WEST)
    victims = [scene.put(ORANGE, number, (x, 5)) for number, x in enumerate((22, 38))]
    scene.run(5)
    assert not any(victim.alive for victim in victims)


def test_a_charger_that_stops_is_not_at_once_as_quick_as_a_defender():
    scene = Scene()
    charger = scene.put(BLUE, 0, (25, 5), EAST, CHARGE, to=(35, 5))
    defender = scene.put(ORANGE, 0, (38, 5), WEST, DEFEND)
    scene.order(BLUE, 0, DEFEND, (25, 5), EAST)
    scene.run(2)
    assert defender.alive and not charger.alive
