"""Ask/tell searches over behaviour trees, and their statistics."""
