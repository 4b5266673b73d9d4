"""The script: topics, states and lines, as a teacher writes them."""
