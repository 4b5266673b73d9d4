"""Whisper on onnxruntime, with stand-ins for the padding of its 30 s window."""
