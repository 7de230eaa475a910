"""How stealth looks, sounds and takes input."""

from game.modes.stealth.view.stealth_view import VIEW

__all__ = ["VIEW"]
