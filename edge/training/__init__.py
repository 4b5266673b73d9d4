"""Learning from wizards, and replaying their choices."""
