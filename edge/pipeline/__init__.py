"""The input pipeline: frames of sound go in, and understood turns come out."""
