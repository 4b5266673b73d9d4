"""Endpointing: when a learner's turn begins, pauses and ends."""
