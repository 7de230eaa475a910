"""The boot camp: recruits that evolve on a field which the trainer changes as they go."""
