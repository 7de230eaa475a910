"""The hall of champions, and the screens that open from it."""
