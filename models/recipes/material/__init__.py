"""What the shipped weights are trained and measured on: public data, and synthetic speakers."""
