"""Paints the wooden and stone tables from seeded noise."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageMath, ImageOps

WIDTH, HEIGHT = 1920, 1200


def _noise(rng: random.Random, across: int, down: int, height: int = HEIGHT) -> Image.Image:
    """Smooth noise from 0 to 255, with this many features each way."""
    cells = Image.frombytes("L", (across, down), rng.randbytes(across * down))
    return cells.convert("F").resize((WIDTH, height), Image.Resampling.BICUBIC)


def _mix(formula: Callable[..., Any], *images: Image.Image) -> Image.Image:
    named = {f"image{index}": image for index, image in enumerate(images)}
    mixed: Image.Image = ImageMath.lambda_eval(lambda a: formula(*map(a.get, named)), **named)
    return mixed


def _plank(rng: random.Random, height: int) -> Image.Image:
    ramp = Image.frombytes("L", (1, 256), bytes(range(256))).convert("F")
    slope, tone = rng.uniform(0.035, 0.07), rng.uniform(-11, 11)
    # Growth rings: a slope across the plank, bent by noise, and cut into saw teeth.
    rings = _mix(
        lambda y, bend, ripple, fray: (y * slope + bend / 42 + ripple / 420 + fray / 900 + 9) % 1.0,
        ramp.resize((WIDTH, height), Image.Resampling.BILINEAR),
        _noise(rng, 4, 3, height),
        _noise(rng, 22, 14, height),
        _noise(rng, 130, height // 2, height),
    )
    return _mix(
        lambda ring, streak, fibre, pore: (
            62 + tone - ring * ring * ring * 46 + streak * 0.2 + fibre * 0.24 + pore * 0.16
        ),
        rings,
        _noise(rng, 3, 16, height),
        _noise(rng, 14, height * 2 // 3, height),
        _noise(rng, 240, height, height),
    ).convert("L")


def _wood(seed: int, planks: int, dark: str, middle: str, light: str) -> Image.Image:
    rng, height = random.Random(seed), HEIGHT // planks
    grain = Image.new("L", (WIDTH, HEIGHT))
    for top in range(0, HEIGHT, height):
        grain.paste(_plank(rng, height), (0, top))
        if top:
            ImageDraw.Draw(grain).line((0, top, WIDTH, top), fill=20, width=2)
            ImageDraw.Draw(grain).line((0, top + 2, WIDTH, top + 2), fill=165)
    return ImageOps.colorize(grain, dark, light, middle)


def _slate() -> Image.Image:
    rng = random.Random(3)
    relief = _noise(rng, 4, 6)
    for octave in range(1, 8):
        finer = _noise(rng, 4 << octave, 6 << octave)
        relief = _mix(lambda a, b, weight=0.5**octave: a + b * weight, relief, finer)
    # Slate splits in layers, whose edges catch the light.
    layers = _mix(lambda height: height - (height + 340) % 34.0 * 0.55, relief)
    return ImageOps.colorize(
        _mix(
            lambda here, above, cloud, grit: 62 + (here - above) * 1.5 + cloud * 0.2 + grit * 0.1,
            layers,
            ImageChops.offset(layers, 1, 2),
            relief,
            _noise(rng, WIDTH * 2 // 3, HEIGHT * 2 // 3),
        )
        .convert("L")
        .crop((2, 2, WIDTH, HEIGHT)),
        "#14181d",
        "#6f7b88",
        "#39424c",
    )


def table_pictures() -> Iterator[tuple[str, bytes]]:
    """Each table's name, and its picture as a JPEG file."""
    for name, picture in {
        "walnut": _wood(5, 5, "#1f0f07", "#57331c", "#95653a"),
        "oak": _wood(12, 6, "#4a2d13", "#8f6537", "#c29c68"),
        "slate": _slate(),
    }.items():
        file = BytesIO()
        picture.save(file, "JPEG", quality=82, optimize=True)
        yield name, file.getvalue()
