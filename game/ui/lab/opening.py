"""The ways into the lab. It is imported only when it is opened, which keeps the menu quick."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.modes.mode import Mode
from game.ui.app import App
from game.ui.scenes.loading import once_loaded

if TYPE_CHECKING:
    from game.lab.order import Order
    from game.lab.trainer import Opening


class Placed(NamedTuple):
    """An order that has been checked and given its folder."""

    order: "Order"  # which resumes the run in that folder
    opening: "Opening"
    mode: Mode


def open_lab(app: App, mode_name: str | None = None, founders: Sequence[str] = ()) -> None:
    """Open the set-up screen. The `founders` are bots' references, as for `--from`."""
    from game.ui.lab.plan import Plan
    from game.ui.lab.setup import LabSetUp

    app.push(LabSetUp(app, Plan(mode_name, founders)))


def place(order: "Order") -> Placed:
    """It raises the `UserError` that the command line would."""
    from game.lab.trainer import Opening

    with order.open() as run:
        again = order._replace(choices=(), folder=run.path, resumes=True)
        return Placed(again, Opening(run.course.recipe, run.title, run.path), run.course.mode)


def enter_lab(app: App, placed: Placed) -> None:
    """The training starts once the window has the mode's code, so that it is compiled only once."""
    from game.ui.lab.room import Lab

    once_loaded(app, placed.mode, lambda: Lab(app, placed))
