"""Changing a node's numbers, by typing, by the arrows or along a track."""

import math

import pygame
from pygame import Event, FRect

from ai.trees.controls import COUNTERS
from ai.trees.node_types import NodeType, Parameter, Span
from ai.trees.printing import format_number
from ai.trees.tree import Node, TreeError
from game.ui import keys, style
from game.ui.app import App
from game.ui.canvas import RIGHT, Canvas
from game.ui.keys import Hint
from game.ui.style import GAP, PAD, mix
from game.ui.trees.bindings import ARROWS
from game.ui.trees.editor import Editor, complaint_of
from game.ui.trees.prompt import Prompt, retyped
from game.ui.trees.tooltip import meaning_of
from game.ui.widgets.buttons import Button, across
from game.ui.widgets.form import Form

_ROW, _ABOUT = 44, 68


class Numbers(Prompt):
    def __init__(self, app: App, editor: Editor, node: Node, node_type: NodeType) -> None:
        self._parameters = [_fitted(parameter, node) for parameter in node_type.parameters]
        super().__init__(app, node.name, (560, 232 + len(self._parameters) * _ROW))
        self._editor, self._about = editor, meaning_of(node.name, node_type)
        self._name, self._before = node.name, node_type.values(node)
        self._texts = [format_number(value) for value in self._before.values()]
        self._chosen, self._is_fresh = 0, True  # typing replaces a fresh number
        self._sliding = False
        self._complaint = ""

    def hints(self) -> list[Hint]:
        arrows = [Hint("Up / Down", "choose"), Hint("Left / Right", "less, more")]
        return [
            Hint("Type", "a number"),
            *arrows,
            keys.ENTER.hint("apply"),
            keys.BACK.hint("cancel"),
        ]

    def build(self, form: Form) -> None:
        super().build(form)
        self._apply_button = Button(across(self.foot, 3)[-1], "Apply", keys.ENTER, self._apply)

    def handle(self, event: Event) -> None:
        self._apply_button.handle(event, self.app.canvas)  # not in the form, which takes the arrows
        text = "" if self._is_fresh else self._texts[self._chosen]
        if (typed := retyped(text, event)) is not None:
            self._texts[self._chosen], self._is_fresh, self._complaint = typed, False, ""
        elif keys.TAB.struck(event):
            self._choose(self._chosen + keys.direction_of(event))
        elif event.type == pygame.KEYDOWN and event.key in ARROWS:
            more, down = ARROWS[event.key]
            self._choose(self._chosen + down)
            if more:
                self._set(
                    self._value(self._chosen) + more * _step_of(self._parameters[self._chosen])
                )
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for index in range(len(self._texts)):
                if self._row(index).collidepoint(self.app.pointer):
                    self._choose(index)
                    self._sliding = self.app.pointer[0] > self._track(index).left - GAP
        elif event.type == pygame.MOUSEBUTTONUP:
            self._sliding = False
        if self._sliding:
            parameter, track = self._parameters[self._chosen], self._track(self._chosen)
            (low, high), step = _usual_span(parameter), _step_of(parameter)
            share = min(max((self.app.pointer[0] - track.left) / track.width, 0.0), 1.0)
            self._set(round((low + share * (high - low)) / step) * step)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        about = FRect(self.body.topleft, (self.body.width, _ABOUT))
        canvas.paragraph(self._about, about, style.SMALL, style.MUTED)
        for index, parameter in enumerate(self._parameters):
            row, track, is_chosen = self._row(index), self._track(index), index == self._chosen
            canvas.text(parameter.name, row.midleft, style.STRONG, width=112)
            field = FRect(row.left + 120, row.top + 6, 104, row.height - 12)
            fill = mix(style.PANEL, style.BLUE, 0.3 * (is_chosen and self._is_fresh))
            canvas.box(field, fill, style.BLUE if is_chosen else style.LINE)
            at = field.right - GAP, field.centery
            canvas.text(self._texts[index], at, align=RIGHT, width=field.width - PAD)
            low, high = _usual_span(parameter)
            share = min(max((self._value(index) - low) / (high - low or 1), 0.0), 1.0)
            canvas.bar(track, share, style.BLUE)
            canvas.disc((track.left + share * track.width, track.centery), 7, style.TEXT)
        room = FRect(self.foot.topleft, (self.foot.width * 2 / 3 - GAP, self.foot.height))
        span = self._parameters[self._chosen].span
        takes_all = self._name in COUNTERS
        words = self._complaint or f"From {span.low:,} to {span.high:,}{', or -1' * takes_all}"
        canvas.paragraph(words, room, style.SMALL, style.RED if self._complaint else style.MUTED)
        self._apply_button.draw(canvas)

    def _row(self, index: int) -> FRect:
        return FRect(self.body.left, self.body.top + _ABOUT + index * _ROW, self.body.width, _ROW)

    def _track(self, index: int) -> FRect:
        row = self._row(index)
        return FRect(row.left + 252, row.centery - 2, row.width - 260, 4)

    def _choose(self, index: int) -> None:
        self._chosen, self._is_fresh = index % len(self._texts), True

    def _value(self, index: int) -> float:
        """The number as it was, while what is typed is not one."""
        number = _number_in(self._texts[index])
        return self._before[self._parameters[index].name] if number is None else number

    def _set(self, value: float) -> None:
        span = self._parameters[self._chosen].span
        self._texts[self._chosen] = format_number(round(min(max(value, span.low), span.high), 6))
        self._complaint = ""

    def _apply(self) -> None:
        changes = {}
        try:
            for (name, before), text in zip(self._before.items(), self._texts, strict=True):
                if (number := _number_in(text)) is None:
                    raise TreeError(f"{name} must be a number, not {text!r}.")
                if number != before:
                    changes[name] = number
            self._editor.set_numbers(changes)
        except TreeError as error:
            self._complaint, self._is_fresh = complaint_of(error), True
        else:
            self.back()


def _fitted(parameter: Parameter, node: Node) -> Parameter:
    """A parallel's counts go no higher than it has children."""
    if node.name in COUNTERS:
        return parameter._replace(span=Span(1, len(node.children)))
    return parameter


def _number_in(text: str) -> float | None:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _usual_span(parameter: Parameter) -> tuple[float, float]:
    return parameter.span.low, parameter.span.usual or parameter.span.high


def _step_of(parameter: Parameter) -> float:
    low, high = _usual_span(parameter)
    return 1.0 if parameter.whole else 0.05 if high - low <= 4 else 0.1 if high - low <= 10 else 0.5
