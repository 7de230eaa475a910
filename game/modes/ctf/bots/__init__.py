"""The blocks that commanders are made of, and the leaves of their members' trees."""
