"""The shipped files that were learned from Swedish. models/weights/README.md says how."""

from edge import DATA_DIR

_FOLDER = DATA_DIR / "weights"

ACTS = _FOLDER / "acts.onnx"
ASR_CONFIDENCE = _FOLDER / "trust.json"
END_OF_TURN_WORDS = _FOLDER / "completeness.onnx"
END_OF_TURN_CUES = _FOLDER / "completeness.json"
SEARCH = _FOLDER / "search.safetensors"
WORD_LIST = _FOLDER / "wordlist.npz"
"""The hashes of plain words: "ordinary", and among those "places" and "finite_verbs"."""
WORD_RANKS = _FOLDER / "word_ranks.npy"
"""The hashes of the commonest words, the commonest first."""
