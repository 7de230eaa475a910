"""What has been chosen on the lab's set-up screen. The rest follows the mode and the method."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.errors import UserError
from game.lab.course import academy_for, course_for, methods_of, roles_for
from game.lab.methods import Method
from game.modes.registry import MODES, find_mode
from game.store.bots import Listing, list_bots, mode_for
from game.store.recipes import Choices, Recipe, choices_in, recipe_of
from game.store.run_folder import Cast

# A change to one of these makes the later ones go back to their defaults.
KINDS = ("mode", "method", "role", "fitness")


class Plan:
    def __init__(self, mode_name: str | None, founders: Sequence[str]) -> None:
        usual = mode_for(founders[0]) if founders else next(iter(MODES.values()))
        self.mode = find_mode(mode_name) if mode_name else usual
        self._chosen: Choices = {"mode": self.mode.name}
        self._cast = Cast({}, {})  # so that each bot is read once
        self.founders, self.teachers = list(founders), list[str]()
        self._usual_teachers = list[str]()
        for method in methods_of(self.mode):
            if self._admits({"method": method.value, "from": founders}):
                self._chosen["method"] = method.value
                break
        else:
            self._complete({"from": founders})  # which says why they cannot found a run
        self._settle()

    @property
    def choices(self) -> Choices:
        return self._chosen | {"against": [*self.teachers], "from": [*self.founders]}

    def __getitem__(self, key: str) -> Any:
        return self._filled.get(key)

    def options(self, key: str) -> list[str]:
        """For one of the `KINDS`."""
        method = Method(self["method"])
        if key == "mode":
            return list(MODES)
        if key == "method":
            return [each.value for each in methods_of(self.mode)]
        if key == "role":
            return roles_for(self.mode, method) or [self["role"]]
        return list(academy_for(self.mode, self["role"]).fitnesses) if self["fitness"] else []

    def step(self, key: str) -> None:
        """Go on to the next of its options."""
        if len(options := self.options(key)) > 1:
            for later in KINDS[KINDS.index(key) :]:
                self._chosen.pop(later, None)
            self._chosen[key] = options[(options.index(self[key]) + 1) % len(options)]
            if key == "mode":
                self.mode, self._cast = MODES[self._chosen[key]], Cast({}, {})
                self.teachers.clear()
            self._settle()

    def choose(self, key: str, value: int | str | None) -> None:
        """None means the default. A wrong value is a `UserError`, and changes nothing."""
        self._complete({key: value})
        self._chosen[key] = value
        self._settle()

    def possible_teachers(self) -> list[Listing]:
        return self._listings([*self._usual_teachers, *self.teachers])

    def possible_founders(self) -> list[Listing]:
        listings = self._listings(self.founders)
        return [each for each in listings if self._admits({"from": [each.reference]})]

    def _listings(self, references: Sequence[str]) -> list[Listing]:
        """The mode's bots, after any others that are referred to, such as `veteran@0.6`."""
        sound = {each.reference: each for each in list_bots(self.mode) if each.source != "damaged"}
        named = {name: sound.get(name, Listing(name, name, "", "built-in")) for name in references}
        return list((named | sound).values())

    def _settle(self) -> None:
        recipe = self._complete({})
        self._filled = choices_in(recipe)
        self.founders[:] = [each for each in self.founders if self._admits({"from": [each]})]
        if self.teachers in ([], self._usual_teachers):
            self.teachers[:] = recipe.against
        self._usual_teachers = list(recipe.against)

    def _admits(self, changes: Choices) -> bool:
        with suppress(UserError):
            return bool(self._complete(changes))
        return False

    def _complete(self, changes: Choices) -> Recipe:
        return course_for(recipe_of(self._chosen, changes), self._cast).recipe
