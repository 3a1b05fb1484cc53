"""Makes the sounds in assets/ from sine waves and noise: `python -m tools.make_sounds`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dicegame.view.sounds import Sound

RATE, LOUDNESS = 22_050, 0.6
C5, E5, G5, C6, E6 = 523.25, 659.25, 783.99, 1046.5, 1318.5

Samples = NDArray[np.float64]


def seconds(length: float) -> Samples:
    return np.arange(int(length * RATE), dtype=np.float64) / RATE


def note(pitch: float, length: float, falling_to: float = 1) -> Samples:
    """A chime, with a quick rise so that it does not click."""
    time = seconds(length)
    phase = 2 * np.pi * np.cumsum(pitch * falling_to ** (time / length)) / RATE
    tone = np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase)
    shaped: Samples = tone * np.minimum(1, time / 0.005) * (1 - time / length) ** 2
    return shaped


def knock(pitch: float) -> Samples:
    """The sound of a die hitting wood."""
    time = seconds(0.05)
    noise = np.random.default_rng(int(pitch)).uniform(-0.6, 0.6, len(time))
    shaped: Samples = (np.sin(2 * np.pi * pitch * time) + noise) * np.exp(-time / 0.007)
    return shaped


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Mixes (start time, samples) pairs into one sound."""
    whole = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[int(start * RATE) :][: len(part)] += part
    return whole


BOUNCES = (
    (0, 1500, 1),
    (0.06, 1900, 0.7),
    (0.15, 1300, 0.8),
    (0.22, 2100, 0.5),
    (0.29, 1700, 0.4),
    (0.34, 1400, 0.3),
)
SOUNDS = {
    Sound.THROW: mixed(*((start, knock(pitch) * force) for start, pitch, force in BOUNCES)),
    Sound.HOLD: mixed((0, knock(900) * 0.5), (0, note(G5, 0.09))),
    Sound.BUST: mixed((0, note(294, 0.2, 0.94)), (0.18, note(247, 0.5, 0.7))),
    Sound.CHEER: mixed((0, note(G5, 0.2)), (0.09, note(C6, 0.35))),
    Sound.WIN: mixed(
        *((0.11 * n, note(pitch, 0.3)) for n, pitch in enumerate((C5, E5, G5))),
        *((0.36, note(pitch, 0.7)) for pitch in (G5, C6, E6)),
    ),
}


def main() -> None:
    for sound, samples in SOUNDS.items():
        with wave.open(str(Path(__file__).parent.parent / "assets" / sound.value), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                (samples / abs(samples).max() * LOUDNESS * 32767).astype("<i2").tobytes()
            )


if __name__ == "__main__":
    main()
