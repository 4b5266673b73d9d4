"""A home-built head with three servos and a light, on a serial line."""
