"""The phases of Olesen, Yannakakis and Hallam's table I, chosen by a network or by rule."""

from enum import IntEnum

from ai.compiled import kernel
from ai.nets.network import activate
from game.modes.skirmish.kinds import BARRACKS, SCHOOL, WORKER
from game.modes.skirmish.world import Player

# Each is read as a share of this many, and as 1 beyond it.
FULL_SCALES = {
    "units": 60.0,
    "warriors": 40.0,
    "idle_workers": 4.0,
    "rank_1_workers": 8.0,
    "rank_2_workers": 8.0,
    "barracks": 2.0,
    "schools": 2.0,
    "starvation": 1.0,
}
SENSORS = tuple(FULL_SCALES)
_SCALES = tuple(FULL_SCALES.values())


class Phase(IntEnum):
    GROWTH = 0
    SKILLED_WORKER = 1
    UPGRADE_1 = 2
    UPGRADE_2 = 3
    WAR_PREPARATION = 4
    WAR = 5
    STARVATION_RECOVERY = 6
    NO_WORKERS = 7


PHASES = tuple(phase.name.lower() for phase in Phase)


@kernel
def choose_phases(player: Player) -> None:
    """A phase is active while its output is above 0."""
    cells, workers, ranked = player.cells, player.owned[WORKER], player.ranked_workers
    cells[0], cells[1], cells[2] = player.movers.length, player.soldiers, player.idle_workers
    cells[3], cells[4] = ranked[1], ranked[2]
    cells[5], cells[6], cells[7] = player.owned[BARRACKS], player.owned[SCHOOL], player.starvation
    for sensor in range(len(_SCALES)):
        cells[sensor] = min(cells[sensor] / _SCALES[sensor], 1.0)
    outputs = cells[len(_SCALES) :]
    if player.has_network:
        activate(player.network, cells)
    else:
        outputs[Phase.GROWTH.value] = outputs[Phase.WAR_PREPARATION.value] = 1.0
        outputs[Phase.SKILLED_WORKER.value] = workers >= 6
        outputs[Phase.UPGRADE_1.value] = player.soldiers >= 12
        outputs[Phase.UPGRADE_2.value] = player.soldiers >= 30
        outputs[Phase.WAR.value] = player.soldiers >= 4
        outputs[Phase.STARVATION_RECOVERY.value] = player.starvation > 0.0
        outputs[Phase.NO_WORKERS.value] = workers == 0
    player.phases = 0
    for phase in range(len(PHASES)):
        player.phases |= (outputs[phase] > 0.0) << phase
