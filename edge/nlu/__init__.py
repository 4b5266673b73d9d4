"""Natural language understanding (NLU): what a learner's words mean."""
