"""The role-play "På biblioteket", in which the robot is a librarian. See docs/library.md."""
