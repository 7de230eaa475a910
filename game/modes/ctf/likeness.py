"""A model of the player: how they share out their team, as a commander that does likewise."""

import math

from ai.records import as_array
from ai.trees.tree import Node, Tree
from game.modes.challenge import Traits
from game.modes.ctf.atlas import Site
from game.modes.ctf.bots.turns import ORDERS_A_MINUTE
from game.modes.ctf.match import CtfMatch
from game.modes.ctf.world import Stance
from game.sim.ticks import seconds

_AT_HOME = 15.0  # tiles from its own flag's stand
_MOST_CARE = 40.0


def traits_of(match: CtfMatch, side: int) -> Traits:
    """The first three are shares of those who are alive."""
    team, stand = match.world.teams[side], match.land.atlases[side].stations[Site.OWN_FLAG]
    members = as_array(team.members)
    living = members[members["alive"] > 0]
    stances, heads = living["order"]["stance"], max(len(living), 1)
    is_home = (living["x"] - stand.x) ** 2 + (living["y"] - stand.y) ** 2 < _AT_HOME**2
    stands = stances == Stance.DEFEND
    rate = team.orders_given / team.heads / max(team.tick / seconds(60), 0.5)
    slowest, fastest = ORDERS_A_MINUTE
    return {
        "guarding": float((stands & is_home).sum() / heads),
        "holding": float((stands & ~is_home).sum() / heads),
        "walking": float((stances == Stance.ATTACK).sum() / heads),
        "skill": math.sqrt(min(max((rate - slowest) / (fastest - slowest), 0.0), 1.0)),
    }


def tree_like(traits: Traits) -> Tree:
    guarding, holding, walking = (
        round(min(max(traits[name], 0.0), 1.0), 2) for name in ("guarding", "holding", "walking")
    )
    blocks = [
        Node("rushFlag", arguments=(("care", round(_MOST_CARE * walking, 1)),)),
        *[Node("holdMiddle", arguments=(("share", holding),))] * (holding > 0.1),
        *[Node("guardFlag", arguments=(("share", guarding),))] * (guarding > 0.1),
        *map(Node, ("recoverFlag", "faceThreat", "carryHome")),
    ]
    return Tree(Node("sequence", tuple(blocks)))
