"""Text to speech (TTS): the robot's voice."""
