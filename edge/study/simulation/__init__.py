"""Whole lessons with simulated learners."""
