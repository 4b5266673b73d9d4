"""Making the small weights that ship in models/weights."""
