"""The ways of choosing the next line, and the bundles that hold what wizards have taught."""
