import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.compiled import entry
from ai.records import as_array, new_slots
from game.sim.body import Body
from game.sim.ground import lay_ground
from game.sim.motion import PUSH_TICKS, push_apart, slide
from game.sim.neighbours import PAGE_SIZE, Page, index_bodies, near
from game.sim.projectiles import MISSED, Projectile, first_struck
from tests.scenes import cluttered_kinds, ground

build_index, look_up, strike = entry(index_bodies), entry(near), entry(first_struck)


@entry
def jostle(tiles, pages, bodies, ticks):
    for tick in range(ticks):
        index_bodies(pages, bodies, len(bodies), max(tiles.shape))
        if tick % PUSH_TICKS == 0:
            push_apart(pages, bodies, len(bodies))
        for body in bodies:
            slide(tiles, body)


def bodies_at(*places, radius=0.4):
    bodies = new_slots(Body, len(places))
    fields = as_array(bodies)
    fields["x"], fields["y"] = np.transpose(places)
    fields["radius"], fields["give"], fields["alive"] = radius, 1.0, True
    return bodies, new_slots(Page, -(-len(places) // PAGE_SIZE))


def test_a_body_slides_along_a_wall():
    bodies, pages = bodies_at((0.5, 1.5))
    bodies[0].vx, bodies[0].vy = 0.1, -0.1
    jostle(ground("######\n......").tiles, pages, bodies, 30)
    assert (bodies[0].x, bodies[0].y) == pytest.approx((3.5, 1.4))
    assert (bodies[0].vx, bodies[0].vy) == pytest.approx((0.1, 0.0))


@given(cluttered_kinds, st.lists(st.tuples(st.floats(-2, 2), st.floats(-2, 2)), max_size=25))
def test_no_speed_takes_a_body_into_a_wall(kinds, velocities):
    tiles, (bodies, pages) = lay_ground(kinds).tiles, bodies_at((0.5, 0.5))
    walls = np.argwhere(np.pad(kinds, 1, constant_values=1))[:, ::-1] - 0.5
    for bodies[0].vx, bodies[0].vy in velocities:
        jostle(tiles, pages, bodies, 1)
        gaps = np.maximum(abs(walls - (bodies[0].x, bodies[0].y)) - 0.5, 0)
        assert np.hypot(*gaps.T).min() > 0.4 - 1e-9


def test_the_lighter_of_two_bodies_gives_way_more_and_a_fixed_one_not_at_all():
    bodies, pages = bodies_at((2.4, 0.5), (2.6, 0.5), (6.4, 0.5), (6.6, 0.5))
    bodies[0].give, bodies[2].give = 0.25, 0.0
    jostle(ground("." * 10).tiles, pages, bodies, 30)
    heavy, light, fixed, loose = as_array(bodies)["x"]
    assert min(light - heavy, loose - fixed) > 0.8 - 1e-6
    assert light - 2.6 > 2.4 - heavy > 0
    assert fixed == 6.4


def test_a_heap_of_more_bodies_than_one_page_holds_spreads_out():
    bodies, pages = bodies_at(*np.random.default_rng(0).uniform(14, 16, (150, 2)))
    jostle(lay_ground(np.zeros((30, 30), np.uint8)).tiles, pages, bodies, 600)
    places = as_array(bodies)["x"] + 1j * as_array(bodies)["y"]
    assert (abs(places - places[:, None]) + np.eye(150)).min() > 0.75


@given(st.integers(0, 999), st.sampled_from([12, 35, 1024]), st.floats(0, 6))
def test_the_index_finds_every_body_in_reach_and_few_others(seed, span, reach):
    random = np.random.default_rng(seed)
    bodies, pages = bodies_at(*random.uniform(0, span, (130, 2)))
    as_array(bodies)["alive"] = random.random(130) < 0.8
    build_index(pages, bodies, 130, span)
    x, y = bodies[0].x, bodies[0].y
    found = sum(int(look_up(page, x, y, reach)) << PAGE_SIZE * at for at, page in enumerate(pages))
    for number, body in enumerate(bodies):
        gap = max(abs(body.x - x), abs(body.y - y)) - body.radius - reach
        if not body.alive or gap > span / 64:
            assert not found >> number & 1
        elif gap <= 0:
            assert found >> number & 1


@given(st.floats(0.5, 30), st.floats(0, math.tau))
def test_a_shot_of_any_speed_strikes_the_first_enemy_in_its_path(speed, angle):
    way = np.array([math.cos(angle), math.sin(angle)])
    bodies, pages = bodies_at(*(32 + way * distance for distance in (6, 2, 4)))
    as_array(bodies)["team"] = 7, 0, 3
    build_index(pages, bodies, 3, 64)
    shot = new_slots(Projectile, 1)[0]
    shot.x, shot.y, (shot.vx, shot.vy) = 32, 32, way * speed
    for _ in range(20):
        struck, share = strike(pages, bodies, shot, 1.0, MISSED)
        shot.x, shot.y = shot.x + shot.vx * share, shot.y + shot.vy * share
        if struck != MISSED:
            break
    assert struck == 2
    assert math.hypot(shot.x - 32, shot.y - 32) == pytest.approx(3.6)
