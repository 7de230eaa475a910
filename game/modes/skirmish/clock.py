"""How often things happen. Units move and shoot every tick; all the rest waits for a beat."""

from game.sim.ticks import TICKS_PER_SECOND, seconds

BEAT = 6  # ticks
BEAT_SECONDS = BEAT / TICKS_PER_SECOND

DECISION_TICKS = 3 * BEAT  # between two ticks of a tree
SURVEY_TICKS = seconds(1)  # between two drawings of the influence maps
STRATEGY_TICKS = seconds(4)
SAMPLE_TICKS = seconds(5)  # between two points of the graphs
TIME_LIMIT = seconds(15 * 60)
