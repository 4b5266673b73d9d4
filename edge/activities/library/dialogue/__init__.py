"""What the librarian says. Like the rest of the core, it is pure."""
