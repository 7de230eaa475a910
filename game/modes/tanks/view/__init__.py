"""How the tank modes look, sound and take input."""

from game.modes.tanks.view.tank_view import VIEW

__all__ = ["VIEW"]
