"""Dynamic difficulty for any two-sided game: ratings, a roster of opponents, and a director."""
