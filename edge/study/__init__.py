"""Evaluating lessons: ratings, the survey, the report, PARADISE and comparisons.

Rating and the survey do without the "study" extra, so that a classroom's device can.
"""

REPLAY_TURNS = 1700
"""As many as the study had. Training for each fold on many more would make a report slow."""
