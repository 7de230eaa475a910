"""How a barrage looks, sounds and takes input."""

from game.modes.barrage.view.barrage_view import VIEW

__all__ = ["VIEW"]
