"""Automatic speech recognition (ASR): from samples to words with confidences."""
