import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.records import as_array
from ai.trees.sequences import blocks_of
from ai.trees.tree import Node, Tree
from game.modes.bot import tree_bot
from game.modes.ctf.bots.parts import BLOCKS, LEAVES
from game.modes.ctf.commanders import SCRIPTED, builtin_bots, read_script
from game.modes.ctf.console import Console
from game.modes.ctf.maps import generate
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.world import Stance
from game.modes.outcome import Outcome
from game.modes.registry import MODES
from tests.pitch import BLUE, EAST, ORANGE, WEST, Scene, commander, pitch

SMALL = generate(5, 48, 32)


def orders(scene, field, side=BLUE):
    return as_array(scene.teams[side].members)["order"][field][:4].tolist()


def played(first, second, level=SMALL, seed=0):
    (match := CtfMatch(level, first, second, seed)).advance(sys.maxsize)
    return match


def test_the_library_has_every_kind_of_block_and_all_that_the_six_are_made_of():
    def plain(tree):
        return {(node.name, *LEAVES[node.name].values(node).items()) for node in blocks_of(tree)}

    library = plain(read_script("library"))
    assert {block[0] for block in library} == set(BLOCKS)
    assert len(BLOCKS) >= 14 and len(library) >= 44
    for name in SCRIPTED:
        assert set() < plain(read_script(name)) <= library, name


def test_a_later_block_overrides_an_earlier_one():
    scene = Scene(blue=commander("rushFlag, guardFlag(share=0.5)"))
    scene.run(0.1)
    assert sorted(orders(scene, "task")) == [1, 1, 2, 2]
    scene = Scene(blue=commander("guardFlag(share=0.5), rushFlag"))
    scene.run(0.1)
    assert orders(scene, "task") == [2] * 4


def test_a_block_whose_orders_never_stand_changes_nothing():
    rival = builtin_bots()["balanced"]
    plain = played(commander("rushFlag, carryHome"), rival)
    padded = played(commander("roam, guardFlag, rushFlag, carryHome"), rival)
    assert (plain.score, plain.unit_ticks) == (padded.score, padded.unit_ticks)


@pytest.mark.parametrize("kind", sorted(BLOCKS))
def test_every_kind_of_block_can_have_its_way(kind):
    block = "muster(quorum=1, distance=12)" if kind == "muster" else kind
    rival = builtin_bots()["veteran" if kind in ("allIn", "evade", "recoverFlag") else "random"]
    match = CtfMatch(SMALL, commander(f"rushFlag(care=20), carryHome, {block}"), rival, 0)
    members = as_array(match.world.teams[BLUE].members)
    while not (members["order"]["block"] == 3).any():
        assert not match.outcome
        match.advance(9)


def test_guards_take_posts_from_which_they_kill_a_thief():
    scene = Scene(orange=commander("guardFlag(share=1)"))
    scene.run(10)
    assert orders(scene, "stance", ORANGE) == [Stance.DEFEND] * 4
    assert len(set(zip(orders(scene, "x", ORANGE), orders(scene, "y", ORANGE), strict=True))) == 4
    thief = scene.put(BLUE, 0, (51.5, 9.5))
    scene.run(1)
    assert not thief.alive


def test_raiders_wait_at_a_muster_until_there_are_enough():
    scene = Scene(blue=commander("rushFlag, muster(quorum=1, distance=20)"))
    first = scene.put(BLUE, 0, (28, 6))
    scene.run(3)
    assert first.order.stance == Stance.DEFEND and first.x < 36
    scene.run(6)
    assert first.x > 45


def test_a_commander_learns_nothing_of_an_enemy_that_nobody_sees():
    def story(hiding_at, wall):
        scene = Scene(pitch(wall), blue=commander("roam(care=400), hunt(reach=400), faceThreat"))
        for number in range(4):
            scene.put(BLUE, number, (27, 4 + number / 2), EAST)
        scene.put(ORANGE, 0, hiding_at, WEST)
        scene.run(0.3)
        return as_array(scene.teams[BLUE].members).tobytes()

    assert story((32, 5), "#") == story((33, 4.5), "#")
    assert story((32, 5), "=") != story((33, 4.5), "=")


def test_a_deputy_leaves_alone_whoever_the_person_has_ordered():
    scene = Scene()
    console = Console(scene.match)
    console.appoint_deputy(read_script("greedy"))
    console.order({0: (5, 5)}, Stance.ATTACK)
    scene.run(1)
    assert orders(scene, "stance") == [Stance.ATTACK, *[Stance.CHARGE] * 3]
    assert MODES["ctf"].challenge.study(scene.match) is None  # its play is not the person's
    console.release([0])
    scene.run(1)
    assert orders(scene, "stance") == [Stance.CHARGE] * 4


def test_a_lower_skill_gives_fewer_orders_and_loses():
    veteran = builtin_bots()["veteran"]
    matches = [played(veteran, replace(veteran, skill=0.1), seed=seed) for seed in range(4)]
    assert all(match.outcome == Outcome.WIN for match in matches)
    assert all(a.orders_given > 3 * b.orders_given for a, b in (m.world.teams for m in matches))


@st.composite
def blocks(draw):
    kind = draw(st.sampled_from(list(BLOCKS.values())))
    values = (
        (name, draw(st.integers(span.low, span.high) if whole else st.floats(span.low, span.high)))
        for name, _, span, whole in kind.parameters
    )
    return Node(kind.name, arguments=tuple(values))


@settings(max_examples=30)
@given(st.lists(blocks(), min_size=1, max_size=8))
def test_any_sequence_keeps_its_members_on_open_ground(nodes):
    bot = tree_bot("any", Tree(Node("sequence", tuple(nodes))))
    match = CtfMatch(SMALL, bot, builtin_bots()["greedy"], 0)
    members = as_array(match.world.teams[BLUE].members)[: match.world.teams[BLUE].heads]
    for _ in range(20):
        match.advance(90)
        assert SMALL.walkable[members["y"].astype(int), members["x"].astype(int)].all()
        assert np.allclose(np.hypot(members["face_x"], members["face_y"]), 1)
