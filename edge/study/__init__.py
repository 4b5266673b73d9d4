"""Evaluating lessons: ratings, the survey, the report, PARADISE and comparisons.

Rating and the survey do not need the "study" extra, so they work on a classroom's device.
"""

REPLAY_TURNS = 1700
"""As many as the study had. Training for each fold on many more would make a report slow."""
