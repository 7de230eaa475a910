"""Behaviour trees: their text and XML, one ticker for compiled and Python leaves, and pruning."""
