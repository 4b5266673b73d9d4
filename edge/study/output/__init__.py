"""A report as a page, as data files and in a terminal."""
