"""Levels, bots and settings on disk."""
