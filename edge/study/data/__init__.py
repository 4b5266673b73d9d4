"""What a study knows, drawn from records and from researchers' tables."""
