"""Intervals, tests and regressions."""
