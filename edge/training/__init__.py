"""Learning from wizards, replaying their choices, and making the shipped weights."""
