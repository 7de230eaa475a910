"""The panel's keys. None of the plain ones lies under the hand that drives."""

import pygame

from game.ui import keys
from game.ui.keys import Hint, Key, chord, letter

FIT, FOLLOW, HEAT, WIDEN, FOLD, BREAK = map(letter, "FGTXCB")
ADD = Key("I", (pygame.K_i, pygame.K_INSERT))
NUMBERS = keys.ENTER
DELETE = Key("Del", (pygame.K_DELETE, pygame.K_BACKSPACE))
UNDO, REDO, SAVE = (chord(letter(label)) for label in "ZYS")
ZOOM_IN, ZOOM_OUT = chord(keys.FASTER), chord(keys.SLOWER)
PREVIOUS_TAB = Key("[", (pygame.K_LEFTBRACKET, pygame.K_PAGEUP))
NEXT_TAB = Key("]", (pygame.K_RIGHTBRACKET, pygame.K_PAGEDOWN))
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}

BRIEF = (Hint("Wheel", "zoom"), Hint("Drag", "pan, or move a node"))
LOOKING = (
    Hint("Click / Arrows", "Select a node"),
    Hint("Wheel", f"Zoom. So do {ZOOM_IN.label} and {ZOOM_OUT.label}"),
    Hint("Drag", "Pan, from the background"),
    FIT.hint("Fit the whole tree, or go back"),
    FOLLOW.hint("Follow the running node"),
    WIDEN.hint("Widen the panel, or narrow it"),
    FOLD.hint("Collapse or open a branch"),
    HEAT.hint("Heat: how often each node ran"),
    Hint(f"{PREVIOUS_TAB.label} / {NEXT_TAB.label}", "Previous tab, next tab"),
    Hint(f"{BREAK.label} / Right click", "Break at its start, at a change, or not"),
    Hint(keys.SCRUB_HINT.keys, "A tick back or on. Shift for a second"),
    Hint("Home / End", "Ten seconds ago, the present"),
)
EDITING = (
    ADD.hint("Add from the palette"),
    NUMBERS.hint("Change its numbers"),
    Hint("Drag", "Move it"),
    Hint("Ctrl+Arrows", "Move it up, down, out, in"),
    DELETE.hint("Delete its branch"),
    Hint(f"Shift+{DELETE.label}", "Delete it alone"),
    UNDO.hint("Undo"),
    REDO.hint("Redo"),
    SAVE.hint("Save"),
)
