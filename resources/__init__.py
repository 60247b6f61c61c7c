"""Art, sounds and help pages."""

from pathlib import Path

FOLDER = Path(__file__).parent
