"""Small files, made for this project, that once gave a wrong answer."""

from pathlib import Path

INPUTS = Path(__file__).parent
