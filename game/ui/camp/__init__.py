"""The boot camp's screens. The menu needs only `open_camp`."""

from game.ui.camp.lobby import open_camp

__all__ = ["open_camp"]
