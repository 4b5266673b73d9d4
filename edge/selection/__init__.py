"""Selectors, which choose the robot's next line, and the bundles that store trained ones."""
