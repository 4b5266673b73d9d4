"""What a learner's words mean for the next line."""
