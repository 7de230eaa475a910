"""Drawing a tile map and what happens on it, for any mode."""
