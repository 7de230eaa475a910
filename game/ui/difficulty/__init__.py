"""Dynamic difficulty in the window: its switches, what is shown of it, and the player's career."""
