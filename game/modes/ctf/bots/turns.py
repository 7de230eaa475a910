"""A commander's turn: each member's own tree, then the blocks, and then the orders that result."""

from ai.compiled import kernel
from ai.records import Grid, Slots
from ai.trees.dispatch import dispatcher
from ai.trees.records import Clock, Forest, Mark, Step
from ai.trees.ticker import DONE, ENTER, ROOT, begin_tick, next_halt, resume
from game.modes.ctf.atlas import Atlas
from game.modes.ctf.bots.parts import LEAVES
from game.modes.ctf.orders import bring_onto_ground, give_order, is_new
from game.modes.ctf.world import MAX_MEMBERS, TURN, Member, Stance, Team
from game.modes.forests import Grower
from game.sim.dice import roll
from game.sim.landmarks import Signpost
from game.sim.ticks import TICKS_PER_SECOND, seconds

COMMANDER = MAX_MEMBERS  # in place of a member's number

# A person's limits. Each rises from a skill of 0 to one of 1.
_ALERTNESS = (0.05, 1.0)  # the chance that it takes its turn
ORDERS_A_MINUTE = (0.6, 16.0)  # for each member. It rises with the square of the skill
_LAST_STRETCH = 0.1  # of skill, over which the orders rise fivefold more, so that 1 is no leap
_MOST_AT_ONCE = 0.5  # orders for each member
_TURNS_A_MINUTE = seconds(60) / TURN

_run_leaf = dispatcher(LEAVES, "atlas", "team", "member")


@kernel
def marks_row(team: int, member: int) -> int:
    return team * (COMMANDER + 1) + member


@kernel
def tree_row(team: int, is_members: bool) -> int:
    return 2 * team + is_members


grow = Grower(LEAVES, agents=marks_row(2, 0))


@kernel
def take_turn(signs: Grid[Signpost], atlas: Atlas, team: Team, forest: Forest) -> None:
    if team.skill < 1.0 and not _attends(team):
        return
    for number in range(team.heads + 1):
        is_member = number < team.heads
        member = team.members[number * is_member]
        if is_member:
            member.wish.stance = member.idea.stance = Stance.IDLE
            member.wish.raids = False
        if not is_member or (member.alive and team.has_member_tree):
            steps = forest.steps[tree_row(team.number, is_member)]
            marks = forest.marks[marks_row(team.number, number if is_member else COMMANDER)]
            _follow(atlas, team, member, steps, marks, member.clock if is_member else team.clock)
    first = team.enemy_flag.carrier if team.enemy_flag.carrier >= 0 else team.clock.ticks
    for offset in range(team.heads):
        member = team.members[(first + offset) % team.heads]
        if member.alive and member.wish.stance != Stance.IDLE and not member.by_hand:
            bring_onto_ground(signs, member.wish)
            counts = is_new(member, member.wish)
            if team.skill >= 1.0 or not counts or team.attention >= 1.0:
                team.attention -= counts and team.skill < 1.0
                give_order(team, member, member.wish, counts)


@kernel
def _attends(team: Team) -> bool:
    skill = team.skill
    gain = ORDERS_A_MINUTE[0] + skill * skill * (ORDERS_A_MINUTE[1] - ORDERS_A_MINUTE[0])
    gain *= team.heads / min(max((1.0 - skill) / _LAST_STRETCH, 0.2), 1.0)
    most = 1.0 + team.heads * _MOST_AT_ONCE
    team.attention = min(team.attention + gain / _TURNS_A_MINUTE, most)
    return roll(team.dice) < _ALERTNESS[0] + skill * (_ALERTNESS[1] - _ALERTNESS[0])


@kernel
def _follow(
    atlas: Atlas, team: Team, member: Member, steps: Slots[Step], marks: Slots[Mark], clock: Clock
) -> None:
    begin_tick(marks, clock, team.tick / TICKS_PER_SECOND)
    node, status = ROOT, ENTER
    while True:  # numba miscompiles `:=`
        node = resume(steps, marks, clock, node, status)
        if node == DONE:
            break
        team.block = node
        status = _run_leaf(steps[node], marks[node], atlas, team, member)
    # No leaf takes time, so there is none to halt, only control nodes.
    while clock.preempted:
        node = next_halt(steps, marks, clock, node)
