"""Each part of a live lesson killed and restored in each of its states."""
