"""The papers' experiments. They are imported only when opened, which keeps the menu quick."""

from game.ui.app import App


def open_experiments(app: App) -> None:
    from game.ui.experiments.choosing import Choosing

    app.push(Choosing(app))
