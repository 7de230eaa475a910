"""What plays a side in Skirmish: three trees, and the phases of a strategy."""
