"""A Furhat robot, over its Realtime API."""
