"""Live lessons: the threads, queues and deadlines between audio, the dialogue and the head.

builder.py puts them together.
"""
