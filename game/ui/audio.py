"""Short sounds, synthesised from a few numbers each."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

_RATE = 44_100
_CHANNELS = 24
_LEAST_GAP = 0.05  # seconds between two plays of one sound, which would otherwise add up
_STDERR = 2


class Voice(NamedTuple):
    """A tone that glides between two pitches as it dies away."""

    start_hz: float
    end_hz: float
    seconds: float
    gain: float
    noise: float = 0.0  # the share that is a rumble around that pitch, instead of a tone
    delay: float = 0.0


Sound = tuple[Voice, ...]


def melody(*pitches: float, beat: float = 0.09, gain: float = 0.22) -> Sound:
    return tuple(Voice(hz, hz, 3 * beat, gain, delay=n * beat) for n, hz in enumerate(pitches))


def synthesise(sound: Sound) -> NDArray[np.int16]:
    """Stereo samples."""
    wave = np.zeros(int(_RATE * max(voice.delay + voice.seconds for voice in sound)) + 1)
    random = np.random.default_rng(0)
    for voice in sound:
        count, start = int(_RATE * voice.seconds), int(_RATE * voice.delay)
        cycles = np.cumsum(np.geomspace(voice.start_hz, voice.end_hz, count)) / _RATE
        tone = np.sin(2 * np.pi * cycles) + 0.2 * np.sin(6 * np.pi * cycles)
        knots = random.uniform(-1.0, 1.0, int(8 * cycles[-1]) + 2)
        rumble = np.interp(8 * cycles, np.arange(len(knots)), knots)
        attack = np.minimum(np.arange(count) / (0.003 * _RATE), 1.0)
        envelope = voice.gain * attack * np.linspace(1.0, 0.0, count) ** 2.5
        wave[start : start + count] += envelope * (tone + voice.noise * (rumble - tone))
    return np.repeat((np.tanh(wave) * 32_000).astype(np.int16)[:, None], 2, axis=1)


class Speaker:
    """Silent where there is no audio device."""

    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._clips: dict[Sound, pygame.mixer.Sound] = {}
        self._last_played: dict[Sound, float] = {}
        try:
            with _no_stderr():
                pygame.mixer.init(_RATE, -16, 2, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
        except pygame.error:
            pass

    def prepare(self, sounds: Iterable[Sound]) -> None:
        """Synthesise these now, so that no frame has to."""
        if pygame.mixer.get_init():
            for sound in set(sounds) - self._clips.keys():
                self._clips[sound] = pygame.mixer.Sound(buffer=synthesise(sound).tobytes())

    def play(self, sound: Sound, pan: float = 0.0) -> None:
        """`pan` runs from -1, on the left, to 1."""
        now = time.monotonic()
        if not pygame.mixer.get_init() or now - self._last_played.get(sound, 0.0) < _LEAST_GAP:
            return
        self._last_played[sound] = now
        self.prepare([sound])
        if channel := self._clips[sound].play():
            channel.set_volume(self.volume * min(1 - pan, 1), self.volume * min(1 + pan, 1))


@contextmanager
def _no_stderr() -> Iterator[None]:
    """ALSA prints a screenful when it finds no sound card."""
    usual = os.dup(_STDERR)
    sink = os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, _STDERR)
    try:
        yield
    finally:
        os.dup2(usual, _STDERR)
        os.close(usual)
        os.close(sink)
