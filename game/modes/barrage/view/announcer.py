"""What is said, and sounded, as a barrage goes on."""

from game.modes.barrage.match import POINTS_A_WAVE
from game.modes.barrage.records import WAVE_TICKS, WAVES
from game.modes.barrage.view.cast import GHOST
from game.modes.barrage.view.field import Field
from game.modes.barrage.view.hud import HURRY_SECONDS
from game.modes.barrage.view.runner import Moment
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import sounds, style
from game.ui.audio import Speaker
from game.ui.banners import Banners

_CLEAR_LEAD = 6  # so that a race which is neck and neck is not called at every kill


class Announcer:
    """It keeps to captions in play, since a headline would hide shells."""

    def __init__(self, banners: Banners, speaker: Speaker, field: Field) -> None:
        self._banners, self._speaker, self._field = banners, speaker, field
        self._is_ahead = self._ghost_is_down = False
        banners.proclaim(f"Last {WAVES * WAVE_TICKS // TICKS_PER_SECOND} seconds", seconds=1.3)

    def follow(self, moment: Moment) -> None:
        frame, (own, ghost) = moment.own.frame, moment
        if not own.cast.player.now.alive:
            self._speaker.play(sounds.DEFEAT)
            return
        if frame.tick % WAVE_TICKS == 0:
            self._field.reward(f"+{POINTS_A_WAVE}")
            self._speaker.play(sounds.REPAIR if frame.ticks_left else sounds.VICTORY)
        seconds, rest = divmod(frame.ticks_left, TICKS_PER_SECOND)
        if not frame.ticks_left:
            self._banners.proclaim("Survived", style.GREEN, seconds=2)
        elif not rest and seconds < HURRY_SECONDS:
            self._speaker.play(sounds.ORDER)
        if ghost:
            self._call_race(own.score - ghost.score, not ghost.cast.player.now.alive)

    def _call_race(self, lead: int, ghost_is_down: bool) -> None:
        if ghost_is_down and not self._ghost_is_down:
            self._banners.say("race", "The ghost is down", GHOST, seconds=2)
        elif abs(lead) >= _CLEAR_LEAD and (lead > 0) != self._is_ahead:
            self._is_ahead = lead > 0
            words, colour = ("You lead", style.GREEN) if lead > 0 else ("The ghost leads", GHOST)
            self._banners.say("race", words, colour, seconds=1.5)
            self._speaker.play(sounds.INSIGHT if lead > 0 else sounds.REFUSAL)
        self._ghost_is_down = ghost_is_down
