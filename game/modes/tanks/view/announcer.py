"""What is said over the field as a round goes on."""

from game.modes.outcome import Outcome
from game.modes.tanks.boss_rules import BOSS_TICKS, WARNING_TICKS
from game.modes.tanks.chassis import HIVE
from game.modes.tanks.events import Event, Happening
from game.modes.tanks.view.contest import Contest
from game.modes.tanks.view.looks import QUEEN
from game.modes.tanks.world import PLAYER
from game.sim.ticks import TICKS_PER_SECOND
from game.ui import sounds, style
from game.ui.audio import Speaker
from game.ui.banners import Banners
from game.ui.difficulty.herald import LEARNING
from game.ui.style import Colour


class Announcer:
    def __init__(self, contest: Contest, banners: Banners, speaker: Speaker) -> None:
        self._contest, self._banners, self._speaker = contest, banners, speaker
        number = contest.session.rounds
        banners.proclaim(f"{_unit(contest)} {number}: {contest.match.level.name}")
        if number == 1 and contest.is_played:
            banners.say("news", contest.fixture.mode.about)

    def follow(self) -> None:
        for event in self._contest.frame.events:
            self._announce(event)
        if (outcome := self._contest.match.outcome) != Outcome.UNDECIDED:
            self._banners.proclaim(*verdict(self._contest), seconds=3)
            self._speaker.play(sounds.VICTORY if outcome == Outcome.WIN else sounds.DEFEAT)

    def _announce(self, event: Event) -> None:
        frame, chronicle, say = self._contest.frame, self._contest.chronicle, self._banners.say
        match event.what:
            case Happening.WAVE:
                self._speaker.play(sounds.ALARM)
                if frame.waves.number > 1:
                    say("news", f"Wave {frame.waves.number}", style.ORANGE, 1.5)
            case Happening.BOUT:
                self._speaker.play(sounds.ALARM)
                say("news", f"Bout {frame.bouts.number}", style.TEXT, 1.5)
            case Happening.BOSS_COMING:
                self._speaker.play(sounds.SIREN)
                self._banners.proclaim("The boss is coming", QUEEN.colour, seconds=2.4)
                extra = (WARNING_TICKS + BOSS_TICKS) // TICKS_PER_SECOND
                say("news", f"Armour restored, and {extra} seconds more", style.GREEN)
            case Happening.LULL if chronicle.remark:
                self._speaker.play(sounds.INSIGHT)
                say(LEARNING, chronicle.remark, style.GOLD, 6)
            case Happening.DESTROYED if event.tank == PLAYER and chronicle.last_death:
                say("death", chronicle.last_death, style.RED)
            case Happening.DESTROYED if frame.tanks[event.tank].kind == HIVE:
                if left := frame.waves.hives - frame.waves.hives_lost:
                    say("news", f"Hive destroyed. {left} to go", style.BLUE, 2.5)


def verdict(contest: Contest) -> tuple[str, Colour]:
    """How the latest round ended."""
    word, colour = {
        Outcome.WIN: ("won", style.BLUE),
        Outcome.LOSS: ("lost", style.ORANGE),
        Outcome.DRAW: ("drawn", style.TEXT),
    }[contest.match.outcome]
    unit = "Run" if contest.is_over else f"{_unit(contest)} {contest.session.rounds}"
    return f"{unit} {word}", colour


def _unit(contest: Contest) -> str:
    return "Round" if contest.is_run else "Duel"
