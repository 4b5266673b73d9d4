"""A lesson's wording: copied into its record as it is used, and read back for the handout."""
