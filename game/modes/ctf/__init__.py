"""Capture the flag: two teams, each under a commander."""
