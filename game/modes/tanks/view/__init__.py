"""How the tank modes look, sound and take input."""
