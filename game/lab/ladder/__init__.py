"""A round robin among bots, with ratings and a cross-table."""
