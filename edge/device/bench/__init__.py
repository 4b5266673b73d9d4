"""Measuring every budget on this machine, with nothing but Prata and its models."""
