"""Lesson after lesson in one process: memory, threads and files must stay flat."""
