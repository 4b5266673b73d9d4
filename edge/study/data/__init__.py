"""A study's data, read from lesson records and from researchers' tables."""
