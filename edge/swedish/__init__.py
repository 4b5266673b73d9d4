"""The Swedish rules, word lists and weights."""
