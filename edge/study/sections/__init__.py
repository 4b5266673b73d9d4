"""The report's tables, by subject."""
