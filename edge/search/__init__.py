"""Voice search: what in a catalogue a garbled transcript may stand for. See docs/library.md."""
