"""Voice activity, recognisers and the robot's voice."""
