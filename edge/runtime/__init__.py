"""Threads, queues and deadlines: the wiring between audio, the core and the head."""
