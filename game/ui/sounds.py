"""The game's sounds."""

from game.ui.audio import Voice, melody

CANNON = (Voice(240, 60, 0.14, 0.3), Voice(900, 200, 0.09, 0.25, noise=1.0))
POPGUN = (Voice(520, 210, 0.1, 0.13, noise=0.2),)
WIND_UP = (Voice(500, 1100, 0.2, 0.045),)
RICOCHET = (Voice(1100, 500, 0.05, 0.08, noise=0.7),)
CLANG = (Voice(420, 340, 0.1, 0.16, noise=0.35),)
WOUND = (Voice(150, 45, 0.35, 0.7), Voice(700, 120, 0.22, 0.5, noise=1.0))
POP = (Voice(500, 50, 0.32, 0.5, noise=0.85), Voice(130, 50, 0.18, 0.25))
BOOM = (Voice(320, 20, 1.1, 0.9, noise=0.95), Voice(90, 30, 0.7, 0.6))
CRUMBLE = (Voice(260, 60, 0.3, 0.35, noise=1.0),)
DASH = (Voice(150, 900, 0.22, 0.3, noise=0.95),)
JAM = (Voice(1800, 900, 0.6, 0.2, noise=1.0), *melody(196, 147, gain=0.3))
MINE = melody(880, 660, beat=0.04, gain=0.15)
REPAIR = melody(659, 988, beat=0.06)
BIRTH = melody(1175, 1568, beat=0.04, gain=0.05)
ALARM = melody(220, 220, 330, beat=0.12)
SIREN = (
    *(Voice(196, 392, 0.8, 0.3, delay=0.75 * blast) for blast in range(3)),
    Voice(70, 40, 2.6, 0.55, noise=0.5),
)
INSIGHT = melody(392, 466, 587, beat=0.11, gain=0.16)
VICTORY = melody(392, 494, 587, 784, beat=0.13)
DEFEAT = melody(330, 294, 233, 175, beat=0.17)
CLICK = (Voice(1300, 900, 0.04, 0.1),)
ORDER = melody(587, 784, beat=0.035, gain=0.12)
REFUSAL = melody(185, 165, beat=0.06, gain=0.2)
FOUNDING = (Voice(180, 90, 0.16, 0.3, noise=0.4),)

ALL = (
    *(CANNON, POPGUN, WIND_UP, RICOCHET, CLANG, WOUND, POP, BOOM, CRUMBLE, DASH, JAM),
    *(MINE, REPAIR, BIRTH, ALARM, SIREN, INSIGHT, VICTORY, DEFEAT),
    *(CLICK, ORDER, REFUSAL, FOUNDING),
)
