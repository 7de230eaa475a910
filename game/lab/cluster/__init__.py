"""Matches on Dask distributed. docs/cluster.md describes it."""
