"""How a skirmish looks, sounds and takes input."""

from game.modes.skirmish.view.skirmish_view import VIEW

__all__ = ["VIEW"]
