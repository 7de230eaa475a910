"""How capture the flag looks, sounds and takes input."""

from game.modes.ctf.view.ctf_view import VIEW

__all__ = ["VIEW"]
