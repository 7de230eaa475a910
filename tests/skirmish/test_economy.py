"""Metal and energy flow."""

import pytest

from game.modes.skirmish import kinds
from game.modes.skirmish.births import cap_on
from game.modes.skirmish.deaths import WRECK_SHARE
from game.modes.skirmish.events import Happening
from game.modes.skirmish.kinds import (
    BARRACKS,
    CARETAKER,
    COMMANDER,
    EXTRACTOR,
    FACTORY,
    KINDS,
    RAIDER,
    SCHOOL,
    SOLAR,
    STORAGE,
    TANK,
    WORKER,
)
from game.modes.skirmish.world import MOVER_PAGES, NONE
from tests.battlefield import Field


def test_the_table_is_in_the_order_of_the_names_in_the_code():
    for number, name in enumerate(kinds.NAMES):
        assert getattr(kinds, name.upper().replace(" ", "_")) == number
    assert len(kinds.NAMES) == kinds.KIND_COUNT


def test_a_building_drains_its_cost_as_it_goes():
    field = Field()
    field.world.kinds[COMMANDER].metal_income = 0
    before = field.us.metal.stock
    field.blue.build([field.us.commander], SOLAR, (7, 6))
    field.wait(3)
    assert before - field.us.metal.stock == pytest.approx(3 * KINDS[COMMANDER].build_power, abs=3)
    assert field.us.owned[SOLAR] == 0
    field.wait(5)
    assert before - field.us.metal.stock == pytest.approx(KINDS[SOLAR].metal)
    assert field.us.owned[SOLAR] == 1


def test_with_an_empty_store_work_goes_at_the_pace_of_income():
    field = Field()
    field.us.metal.stock = 0
    field.blue.build([field.us.commander], SOLAR, (7, 6))
    due = KINDS[SOLAR].metal / KINDS[COMMANDER].metal_income
    field.wait(due - 1)
    assert field.us.owned[SOLAR] == 0
    field.wait(1.6)
    assert field.us.owned[SOLAR] == 1


def test_storage_caps_both_resources():
    field = Field().rich()
    field.wait(1)
    assert field.us.metal.stock == field.us.energy.stock == KINDS[COMMANDER].storage
    field.erect(0, STORAGE, 10, 10)
    assert field.us.metal.stock == KINDS[COMMANDER].storage + KINDS[STORAGE].storage


def test_only_spare_energy_overdrives_extractors():
    field = Field()
    field.erect(0, EXTRACTOR, 8.5, 2.5)
    field.us.energy.stock = 0
    field.wait(1)
    plain_income = field.us.metal.income
    assert plain_income == KINDS[COMMANDER].metal_income + KINDS[EXTRACTOR].metal_income
    field.us.energy.stock = field.us.storage
    field.wait(1)
    assert field.us.metal.income > plain_income + 0.2


def test_units_starve_without_upkeep_and_a_solar_still_saves_them():
    field = Field()
    field.world.kinds[COMMANDER].energy_income = field.us.energy.stock = 0
    tank = field.put(0, TANK, 10, 10)
    field.blue.build([field.us.commander], SOLAR, (7, 6))
    field.wait(8)
    left = field.units["health"][tank]
    assert 0 < left < KINDS[TANK].health
    field.wait(5)
    assert (field.us.starvation, field.units["health"][tank]) == (0, left)


def test_starving_kills_in_the_end_but_never_the_commander():
    field = Field()
    field.world.kinds[COMMANDER].energy_income = field.us.energy.stock = 0
    field.put(0, TANK, 10, 10)
    field.wait(60)
    assert (field.us.owned[TANK], field.us.owned[COMMANDER]) == (0, 1)


def test_a_wreck_gives_back_some_of_its_metal():
    field = Field()
    field.world.kinds[COMMANDER].metal_income = field.us.metal.stock = 0
    field.kill(field.put(1, TANK, 14, 4))
    field.blue.reclaim([field.us.commander], (14, 4))
    field.wait(15)
    assert field.us.metal.stock == pytest.approx(WRECK_SHARE * KINDS[TANK].metal)
    assert field.units["order_count"][field.us.commander] == 0


def test_only_the_first_factory_is_free():
    field = Field()
    field.blue.build([field.us.commander], FACTORY, (7.5, 7.5))
    field.wait(1)
    assert (field.us.owned[FACTORY], field.us.spent) == (1, 0)
    field.blue.build([field.us.commander], FACTORY, (12.5, 7.5))
    field.wait(10)
    assert field.us.owned[FACTORY] == 1
    assert field.us.spent > 0


def test_a_factory_works_through_its_queue_repeats_it_and_sends_units_to_its_rally_point():
    field = Field().rich()
    factory = field.erect(0, FACTORY, 10.5, 10.5)
    for kind in (RAIDER, TANK, WORKER):
        field.blue.recruit(factory, kind)
    field.blue.cancel(factory, 1)
    field.blue.repeat(factory, True)
    field.blue.rally(factory, (20, 10))
    field.wait(2 * (KINDS[RAIDER].metal + KINDS[WORKER].metal) / KINDS[FACTORY].build_power + 2)
    assert [field.us.owned[kind] for kind in (RAIDER, TANK, WORKER)] == [2, 0, 2]
    first = field.us.movers.slots[1]
    assert field.place(first) == pytest.approx((20, 10), abs=2)


def test_a_caretaker_doubles_a_factorys_pace():
    def made(helped):
        field = Field().rich()
        factory = field.erect(0, FACTORY, 10.5, 10.5)
        if helped:
            field.erect(0, CARETAKER, 14.5, 10.5)
        field.blue.recruit(factory, TANK)
        field.blue.repeat(factory, True)
        field.wait(125)
        return field.us.owned[TANK]

    assert (made(False), made(True)) == (10, 20)


@pytest.mark.parametrize(("building", "ranks"), [(SCHOOL, [1, 0]), (BARRACKS, [0, 1])])
def test_a_school_ranks_up_workers_and_a_barracks_soldiers(building, ranks):
    field = Field().rich()
    pupils, far = [field.put(0, kind, 14, 14) for kind in (WORKER, TANK)], field.put(0, TANK, 35, 5)
    field.erect(0, building, 11, 11)
    field.wait(10)
    assert field.units["rank"][pupils].tolist() == ranks
    field.erect(0, building, 17, 11)
    field.wait(10)
    assert field.units["rank"][[*pupils, far]].tolist() == [2 * ranks[0], 2 * ranks[1], 0]


def test_at_the_cap_a_factory_says_so_once_and_waits():
    field = Field().rich()
    factory = field.erect(0, FACTORY, 10.5, 10.5)
    cap = cap_on(field.world, MOVER_PAGES)
    army = [field.put(0, RAIDER, 1 + at % 28, 13 + at // 28 * 0.7) for at in range(cap - 1)]
    assert 2 * cap >= 1000
    assert NONE not in army
    assert field.put(0, RAIDER, 20, 5) == NONE != field.put(1, RAIDER, 45, 45)
    field.blue.recruit(factory, WORKER)
    field.wait(10)
    assert (field.told(Happening.AT_CAP), field.us.owned[WORKER]) == (1, 0)
    field.kill(army[0])
    field.wait(1)
    assert field.us.owned[WORKER] == 1
