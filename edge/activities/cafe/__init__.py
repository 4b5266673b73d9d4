"""The language café: small talk, led through a lesson's topics."""
