"""Signed bundles of models, lessons and tables: publishing them, and installing them safely."""
