"""The makers of the small weights that ship in models/weights."""
