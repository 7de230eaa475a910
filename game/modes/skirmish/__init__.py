"""Skirmish: a strategy game of economy, recruitment and war."""
