"""How much one recording may hold."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TakeLimits:
    ticks: int = 7200
    inputs: int = 20_000
    frame_pixels: int = 4096**2
    pixels: int = 1_000_000_000
    """Of all frames together."""
    file_bytes: int = 256 * 2**20
