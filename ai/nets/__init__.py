"""Neural networks: their file form, their compiled form, and rtNEAT."""
