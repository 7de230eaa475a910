"""What a team knows, and that bots know no more."""

import numpy as np
import pytest

from ai.records import as_array
from game.modes.bot import PERSON
from game.modes.skirmish.bots.intelligence import known_count
from game.modes.skirmish.clock import DECISION_TICKS
from game.modes.skirmish.fog import covers
from game.modes.skirmish.influence import five_maps, level_at
from game.modes.skirmish.kinds import (
    ARTILLERY,
    EXTRACTOR,
    FACTORY,
    HEAVY_TURRET,
    KINDS,
    RADAR,
    RAIDER,
    RIOT,
    SOLAR,
    TANK,
    WORKER,
)
from game.modes.skirmish.members import has
from game.modes.skirmish.world import FIRST_MOVER, Stance
from game.sim.ticks import seconds
from game.store.bots import find_bot, list_bots
from game.store.levels import find_level
from tests.battlefield import SKIRMISH, Field, plain


def test_a_hill_extends_sight_and_radar():
    def extents(level):
        field = Field(level)
        field.put(0, TANK, 10.5, 30.5)
        field.erect(0, RADAR, 10.5, 14.5)
        team = field.world.teams[0]
        rows = (team.sight, 30), (team.radar, 14)
        return [sum(covers(bits, x, y) for x in range(11, 48)) for bits, y in rows]

    assert extents(plain()) == [KINDS[TANK].sight, KINDS[RADAR].radar]
    assert extents(plain(hill=np.s_[12:33, 9:12])) == [10, 21]


def test_sight_is_a_circle_across_the_words_of_a_wide_map():
    level = SKIRMISH.generate(0, 140, 40)
    level.kinds[:] = 0
    field = Field(level)
    field.put(0, RAIDER, 64.5, 20.5)
    field.wait(0.2)
    sight, reach = field.world.teams[0].sight, KINDS[RAIDER].sight + 0.5
    for x, y in np.ndindex(24, 24):
        assert covers(sight, 52 + x, 8 + y) == (np.hypot(x - 12, y - 12) <= reach)


def test_a_building_is_remembered_until_its_ruin_is_seen():
    field = Field()
    solar, scout = field.erect(1, SOLAR, 30, 10), field.put(0, RAIDER, 23, 10)
    field.world.kinds[RAIDER].reach = 0
    field.blue.move([scout], (10, 10))
    field.wait(4)
    assert (field.knows("exposed", solar), field.knows("remembered", solar)) == (False, True)
    field.kill(solar)
    assert field.erect(1, SOLAR, 40, 30) != solar
    assert field.knows("remembered", solar)
    field.blue.move([scout], (25, 10))
    field.wait(4)
    assert not field.knows("remembered", solar)
    assert known_count(field.world, field.us, SOLAR) == 0


def test_a_blip_weighs_the_same_whatever_it_is():
    def weight(kind):
        field = Field()
        field.erect(0, RADAR, 10.5, 20.5)
        enemy = field.put(1, kind, 22, 20)
        field.wait(2)
        assert (field.knows("blips", enemy), field.knows("exposed", enemy)) == (True, False)
        return level_at(field.world, field.world.teams[0].opponent, 22, 20)

    assert weight(RAIDER) == weight(ARTILLERY) > 0


def test_a_gun_gives_itself_away_to_those_that_it_hits():
    field = Field()
    field.erect(0, SOLAR, 20, 10)
    gun = field.put(1, ARTILLERY, 28.5, 10)
    field.wait(1)
    assert not field.knows("exposed", gun)
    field.wait(1.2)
    assert field.knows("exposed", gun)


def test_the_five_maps_peak_where_they_should():
    field = Field()
    field.world.kinds[TANK].damage = 0
    field.crowd(0, TANK, 8, 20, 22), field.crowd(1, TANK, 8, 24, 22)
    field.crowd(0, TANK, 12, 38, 4)
    field.wait(1.1)
    maps = five_maps(field.world, field.world.teams[0])
    peaks = {name: np.unravel_index(cells.argmax(), cells.shape) for name, cells in maps.items()}
    for name in ("friendly", "standard"):
        assert np.multiply(peaks[name], 4) == pytest.approx((5, 37), abs=6)
    for name in ("opponent", "tension", "vulnerability"):
        assert np.multiply(peaks[name], 4) == pytest.approx((23, 20), abs=6)
    assert np.allclose(maps["vulnerability"], 2 * np.minimum(maps["friendly"], maps["opponent"]))


def orders_of(field):
    """All that the first player has asked of its units, its factories and its flags."""
    world, player = field.world, field.us
    movers, buildings = (roll.slots[: roll.length] for roll in (player.movers, player.buildings))
    orders = as_array(world.orders)[movers, 0][["task", "building", "x", "y"]]
    flags = as_array(player.squads)[["stance", "x", "y", "radius", "wanted"]]
    parts = orders, field.units["order_count"][movers], as_array(world.lines)["queue"][buildings]
    return [part.tolist() for part in (*parts, flags)], int(player.phases)


def is_far_from_us(field, x, y):
    ours = field.units[(field.units["alive"] == 1) & (field.units["owner"] == 0)]
    team = field.world.teams[0]
    return np.hypot(ours["x"] - x, ours["y"] - y).min() > 20 and not covers(team.radar, x, y)


def meddle_behind_the_fog(field):
    """Returns how many things it changed."""
    theirs = np.flatnonzero((field.units["alive"] == 1) & (field.units["owner"] == 1))
    hidden = [int(slot) for slot in theirs if is_far_from_us(field, *field.place(slot))]
    for number, slot in enumerate(hidden):
        if slot == field.them.commander or number % 3 == 0:
            field.units["health"][slot] /= 2
        elif number % 3 == 1 or has(field.world.teams[0].remembered, slot):
            field.units["health"][slot], field.world.casualties = -1e6, 1
        elif slot >= FIRST_MOVER:
            field.units["kind"][slot] = RIOT
        elif field.units["kind"][slot] == SOLAR:
            field.units["kind"][slot] = HEAVY_TURRET
        field.put(1, TANK, *field.place(field.them.commander if slot < FIRST_MOVER else slot))
    field.them.metal.stock = field.them.owned[EXTRACTOR] = 0
    return len(hidden)


@pytest.mark.parametrize(
    "name", [bot.reference for bot in list_bots(SKIRMISH) if bot.source != "saved"]
)
def test_no_bots_orders_depend_on_what_fog_hides(name):
    level, changed = SKIRMISH.generate(5, 64, 64), 0
    bots = find_bot(SKIRMISH, name), SKIRMISH.bots["turtle"]
    game, original, altered = (Field(level, *bots) for _ in range(3))
    for _ in range(10):
        game.wait(20)
        if not is_far_from_us(game, *game.place(game.them.commander)):
            continue
        for field in (original, altered):
            field.match.restore(game.match.snapshot())
            # Or the enemy would answer the meddling with moves that can be seen.
            field.them.delegates, as_array(field.them.squads)["stance"] = False, Stance.FURLED
        changed += meddle_behind_the_fog(altered)
        altered.them.dice.state = original.them.dice.state  # which also aim the guns in sight
        for _ in range(seconds(2) // DECISION_TICKS):  # before any of it can come into view
            original.match.advance(DECISION_TICKS), altered.match.advance(DECISION_TICKS)
            assert orders_of(altered) == orders_of(original)
    assert changed > 5


def test_those_orders_do_depend_on_what_is_in_sight():
    bots = SKIRMISH.bots["veteran"], SKIRMISH.bots["turtle"]
    original, altered = Field(None, *bots), Field(None, *bots)
    original.wait(60), altered.wait(60)
    altered.crowd(1, RAIDER, 2, *altered.place(altered.us.movers.slots[1]))
    original.wait(1.2), altered.wait(1.2)
    assert orders_of(altered) != orders_of(original)


def three_sides():
    return Field(find_level(SKIRMISH, "crossfire"), PERSON, PERSON, PERSON).rich()


def test_a_gun_is_given_away_only_to_the_team_that_it_is_hitting():
    field = three_sides()
    victim, tank = field.put(0, WORKER, 36, 40), field.put(1, TANK, 40, 40)
    field.erect(2, FACTORY, 44.5, 39.5)
    field.wait(12)
    assert not field.units["alive"][victim]
    assert (field.knows("exposed", tank, 0), field.knows("exposed", tank, 2)) == (False, True)


def test_all_that_was_known_of_a_player_is_forgotten_once_they_are_out():
    field = three_sides()
    theirs = field.erect(1, SOLAR, 40, 40), field.put(1, WORKER, 43, 40)
    scout = field.put(0, WORKER, 38, 37)
    field.wait(1)
    field.kill(scout), field.wait(1), field.kill(*theirs)
    assert known_count(field.world, field.us, WORKER) == field.knows("remembered", theirs[0]) == 1
    field.kill(field.them.commander)
    assert known_count(field.world, field.us, WORKER) == field.knows("remembered", theirs[0]) == 0
