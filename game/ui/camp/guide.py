"""The camp's keys."""

from game.ui import keys, style
from game.ui.app import App
from game.ui.camp.tools import UNDO
from game.ui.canvas import Canvas
from game.ui.keys import Hint
from game.ui.scene import Dialog
from game.ui.scenes.help import draw_key_table

CULL, BREED, TO_DUEL, SAVE_LEVEL = map(keys.letter, "CBDS")

CONTROLS = (
    Hint("Arrows", "Choose a slider, and move it"),
    Hint("Click", "Look into a recruit's brain"),
    Hint("Drag", "Move a wall, an enemy or the flag"),
    Hint("1 – 6", "Choose what a click places"),
    Hint("Right click", "Remove what is there"),
    CULL.hint("Cull the picked recruit"),
    BREED.hint("Breed a litter from it"),
    Hint(keys.SPEED_HINT.keys, "Slower, faster"),
)
_MORE = (
    keys.TAB.hint("Slow time and look into the next brain, from the best down"),
    keys.PAUSE.hint("Pause"),
    keys.STEP.hint("Step one tick"),
    UNDO.hint("Undo a change to the field"),
    keys.SAVE.hint("Save the team as a bot"),
    TO_DUEL.hint("Take the team to a duel"),
    SAVE_LEVEL.hint("Save the field as a level"),
    keys.RETRY.hint("Start again with new recruits, on this field"),
)


class Guide(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "The boot camp's keys", (620, 96 + 30 * len(CONTROLS + _MORE)))

    def hints(self) -> list[Hint]:
        return [keys.BACK.hint("back")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_key_table(canvas, CONTROLS + _MORE, self.body.move(0, -style.TIGHT))
