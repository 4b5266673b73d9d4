"""Pure decisions about when a learner's turn starts and ends."""
