"""What the robot says in the café. Like the rest of the core, it is pure."""
