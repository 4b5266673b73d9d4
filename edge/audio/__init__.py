"""Samples from files and microphones: float32 at 16 kHz, one row per seat."""
