"""Fitting the parts of the fused selector, and weighing them."""
