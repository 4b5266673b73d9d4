"""How a turn was said: pitch, energy, tempo, and the sound before a pause."""
