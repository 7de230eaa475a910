"""Who has won."""

from ai.compiled import kernel
from game.modes.outcome import Outcome
from game.modes.skirmish.kinds import EXTRACTOR
from game.modes.skirmish.world import World

_OUT = -1


@kernel
def holdings(world: World, team: int) -> int:
    """A team's extractors, or less than none once all of its commanders have fallen."""
    held, is_in = 0, False
    for seat in range(world.player_count):
        player = world.players[seat]
        if player.team == team and player.standing:
            held, is_in = held + player.owned[EXTRACTOR], True
    return held if is_in else _OUT


@kernel
def referee(world: World) -> None:
    """The last team with a commander wins. At the time limit, the most extractors do."""
    ours, theirs = holdings(world, 0), _OUT
    for team in range(1, world.team_count):
        theirs = max(theirs, holdings(world, team))
    if world.team_count == 1:  # allies, who have only the clock to stop them
        theirs = ours
    if _OUT in (ours, theirs) or world.tick >= world.last_tick:
        world.outcome = Outcome.DRAW
        if ours != theirs:
            world.outcome = Outcome.WIN if ours > theirs else Outcome.LOSS
