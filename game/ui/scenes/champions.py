"""Picking an evolved bot, shipped or saved, and fighting it."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.errors import UserError
from game.lab.fixture import arrange
from game.modes.mode import Mode
from game.modes.registry import MODES
from game.store.bots import Listing, find_bot, list_bots
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Page
from game.ui.scenes.loading import begin
from game.ui.scenes.setup import LIST_HINTS, bot_row
from game.ui.style import MARGIN, ROW, WIDE
from game.ui.widgets.buttons import Switch, across, column
from game.ui.widgets.form import Form
from game.ui.widgets.list_box import ListBox

_LIST = FRect(Page.body.topleft, (480, Page.body.height))
_DETAILS = FRect(_LIST.right + WIDE, _LIST.top, Page.body.width - _LIST.width - WIDE, _LIST.height)
_NETWORKS, _STEERED = "Its brains", "Its brain and strategy"
_MOST_IN_A_FAMILY = max(Counter(mode.family for mode in MODES.values()).values())
_SOURCES = {
    "shipped": "Comes with the game",
    "saved": "Kept from one of your games, or imported",
    "damaged": "Cannot be read",
}


class Champions(Page):
    title = "Champions"
    subtitle = "Opponents that evolution has already trained. Keep your own from the pause menu."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._evolving = False
        self._modes = {bot: mode for mode in MODES.values() for bot in _evolved_bots(mode)}
        self._facts: dict[Listing, dict[str, str]] = {}
        rows = [bot_row(bot) for bot in sorted(self._modes, key=lambda b: b.source != "saved")]
        self._bots = ListBox(_LIST, "Choose one", rows)

    def hints(self) -> list[Hint]:
        return [*LIST_HINTS, keys.ENTER.hint("fight"), keys.BACK.hint("back")]

    def build(self, form: Form) -> None:
        form.add(self._bots, focused=True)
        inner = _DETAILS.inflate(-2 * WIDE, -2 * WIDE)
        switch, fights = column(FRect(inner.x, inner.bottom - 2 * ROW - style.GAP, inner.w, ROW), 2)
        form.add(Switch(switch, self._describe_evolution, keys.EVOLUTION, self._switch_evolution))
        for index, area in enumerate(across(fights, _MOST_IN_A_FAMILY)):
            key = keys.digit(index + 1) if index else keys.ENTER
            form.add(
                Switch(area, partial(self._describe_fight, index), key, partial(self._fight, index))
            )
        super().build(form)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bot, inner = self._bots.chosen, _DETAILS.inflate(-2 * WIDE, -2 * WIDE)
        colour = style.RED if bot.source == "damaged" else style.GOLD
        canvas.box(_DETAILS)
        canvas.icon("crown", (inner.left + 36, inner.top + 36), 72, colour)
        left = inner.left + 72 + WIDE
        canvas.text(bot.name, (left, inner.top + 22), style.TITLE, width=inner.right - left)
        canvas.text(_SOURCES[bot.source], (left, inner.top + 58), style.SMALL, colour)
        facts = self._facts_of(bot)
        y = inner.top + 2 * MARGIN + style.PAD
        for heading, words in facts.items():
            canvas.text(heading.upper(), (inner.left, y), style.LABEL, style.MUTED)
            room = FRect(inner.left, y + style.PAD, inner.width, 210 / len(facts))
            y = canvas.paragraph(words, room) + WIDE

    def _describe_evolution(self) -> str:
        if not self._evolving:
            return "It plays exactly as it was saved"
        facts = self._facts_of(self._bots.chosen)
        if _NETWORKS in facts:
            return "Its networks go on evolving"
        if _STEERED in facts:
            return "Its strategy network goes on evolving"
        return "Only networks evolve during play"

    def _facts_of(self, bot: Listing) -> dict[str, str]:
        if bot not in self._facts:
            self._facts[bot] = _facts_about(bot, self._modes[bot])
        return self._facts[bot]

    def _switch_evolution(self) -> None:
        self._evolving = not self._evolving

    def _family(self) -> list[str]:
        """The modes that the chosen bot plays."""
        family = self._modes[self._bots.chosen].family
        return [name for name, mode in MODES.items() if mode.family == family]

    def _describe_fight(self, index: int) -> str:
        return "".join(f"Fight in the {name}" for name in self._family()[index : index + 1])

    def _fight(self, index: int) -> None:
        opponent = self._bots.chosen.reference
        for name in self._family()[index : index + 1]:
            begin(self.app, arrange(name, opponent=opponent, evolving=self._evolving))


def _facts_about(listing: Listing, mode: Mode) -> dict[str, str]:
    try:
        bot = find_bot(mode, listing.reference)
    except UserError as error:
        return {"What is wrong": str(error)}
    origin = {"Origin": bot.about or "Unknown."}
    if bot.tree:
        trees = "Behaviour trees" if len(mode.parts) > 1 else "A behaviour tree"
        network = ", and a strategy network" if bot.members else ""
        heading = _STEERED if bot.members else "Its brain"
        return {heading: f"{trees} of {bot.tree.size:,} nodes{network}.", **origin}
    species = Counter(member.species or "Unnamed" for member in bot.lineup).most_common()
    lineup = ", ".join(f"{name} × {count}" for name, count in species)
    reserves = f", and {bot.reserves} more to breed from" if bot.reserves else ""
    return {_NETWORKS: f"{lineup}{reserves}.", **origin}


def _evolved_bots(mode: Mode) -> list[Listing]:
    """Plain `champion` is a different bot in each mode, so here it goes by its full name."""
    full_name = f"{mode.name}-champion"
    return [
        bot._replace(reference=full_name, name=full_name) if bot.reference == "champion" else bot
        for bot in list_bots(mode)
        if bot.source != "built-in"
    ]
