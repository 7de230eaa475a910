"""Matches, training and rehearsal: everything that runs the simulation."""
