"""Barrage: one tank survives sixty seconds of waves. It is built from the pieces in `tanks`."""
