"""The model catalogue and the models installed on this machine."""
