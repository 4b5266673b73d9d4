"""Voice activity detection (VAD): which frames hold a learner's voice, and whose."""
