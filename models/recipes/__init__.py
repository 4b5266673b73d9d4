"""What makes the small weights in models/weights. It is no part of the wheel.

A recipe is a function of two folders: the public data, and where its file is written.
"""

from pathlib import Path

RECIPES_DIR = Path(__file__).parent
