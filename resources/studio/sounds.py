"""Synthesises the game's sounds: card on felt from filtered noise, and small soft chimes."""

import io
import math
import random
import struct
import wave

RATE = 44_100
Samples = list[float]


def _times(seconds: float) -> Samples:
    return [step / RATE for step in range(round(seconds * RATE))]


def _ease(share: float) -> float:
    return math.sin(min(share, 1) * math.pi / 2) ** 2


def _shaped(samples: Samples, attack: float, decay: float) -> Samples:
    """Swell, die away and end in exact silence, with a peak of one."""
    last = len(samples) - 1
    shaped = [
        sample
        * _ease(step / RATE / attack)
        * math.exp(-step / RATE / decay)
        * _ease((last - step) / (last * 0.25))
        for step, sample in enumerate(samples)
    ]
    return _scaled(shaped, 1)


def _scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def _low_pass(samples: Samples, hertz: float) -> Samples:
    pull = 1 - math.exp(-math.tau * hertz / RATE)
    level = 0.0
    return [level := level + pull * (sample - level) for sample in samples]


def _rustle(seed: int, low: float, high: float, attack: float, decay: float) -> Samples:
    """Paper sliding: noise between two frequencies."""
    chance = random.Random(seed)
    noise = [chance.random() - 0.5 for _ in _times(attack + decay * 5)]
    soft = _low_pass(_low_pass(noise, high), high)
    band = [whole - rumble for whole, rumble in zip(soft, _low_pass(soft, low), strict=True)]
    return _shaped(band, attack, decay)


def _tone(hertz: float, decay: float, overtone: float, attack: float = 0.004) -> Samples:
    """A struck note whose octave fades sooner than it does."""
    samples = [
        math.sin(math.tau * hertz * time)
        + overtone * math.exp(-time / decay) * math.sin(math.tau * 2 * hertz * time)
        for time in _times(decay * 4.5)
    ]
    return _shaped(samples, attack, decay)


def _mix(peak: float, *voices: tuple[float, float, Samples]) -> Samples:
    """Add voices, each given as its start in seconds, its gain and its samples."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in voices)
    for start, gain, samples in voices:
        for step, sample in enumerate(samples, round(start * RATE)):
            mixed[step] += gain * sample
    return _scaled(mixed, peak)


def _pitch(semitones_above_middle_c: int) -> float:
    return 440 * math.pow(2, (semitones_above_middle_c - 9) / 12)


def move() -> Samples:
    return _mix(
        0.2, (0, 1, _rustle(1, 350, 2000, 0.006, 0.018)), (0.004, 0.55, _tone(185, 0.016, 0.4))
    )


def turn() -> Samples:
    return _mix(
        0.15,
        (0, 0.5, _rustle(2, 1200, 3800, 0.045, 0.022)),
        (0.055, 1, _rustle(3, 600, 2800, 0.003, 0.012)),
    )


def deal() -> Samples:
    """Ten cards, one after another."""
    cards = [
        (0.045 * card, 1 - 0.04 * card, _rustle(10 + card, 500, 2300 + 90 * card, 0.007, 0.013))
        for card in range(10)
    ]
    return _mix(0.17, *cards)


def collect() -> Samples:
    notes = [
        (0.04 + 0.075 * order, 1, _tone(_pitch(note), 0.11, 0.3))
        for order, note in enumerate((12, 16, 19, 24))
    ]
    return _mix(0.2, (0, 0.45, _rustle(4, 700, 2600, 0.1, 0.06)), *notes)


def refuse() -> Samples:
    """Two low knocks: a shake of the head, not a buzzer."""
    return _mix(
        0.16, (0, 1, _tone(_pitch(0), 0.028, 0.5)), (0.095, 0.9, _tone(_pitch(-3), 0.036, 0.5))
    )


def win() -> Samples:
    run = [
        (0.1 * order, 0.8, _tone(_pitch(note), 0.15, 0.3))
        for order, note in enumerate((7, 12, 16, 19, 16, 21))
    ]
    chord = [
        (0.66 + 0.018 * order, 0.7, _tone(_pitch(note), 0.26, 0.25, attack=0.008))
        for order, note in enumerate((0, 7, 16, 19, 24))
    ]
    return _mix(0.28, *run, *chord)


SOUNDS = (move, turn, deal, collect, refuse, win)


def wav(samples: Samples) -> bytes:
    """Encode as mono 16-bit PCM."""
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(samples)}h", *(round(s * 32767) for s in samples)))
    return buffer.getvalue()
