"""All the trees of one game. It outlasts rounds and retries, and so do the edits on it."""

from pathlib import Path

from ai.trees.tree import MAIN, Tree
from game.lab.draft import Draft, Part
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.ui import style
from game.ui.banners import Banners
from game.ui.trees.bindings import UNDO
from game.ui.trees.study import Study


class Desk:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._drafts: dict[str, Draft] = {}
        self._studies: dict[tuple[str, str], Study] = {}
        self._in_play: set[Draft] = set()

    @property
    def drafts(self) -> list[Draft]:
        return list(dict.fromkeys(self._drafts.values()))

    @property
    def unsaved(self) -> list[Draft]:
        return [draft for draft in self.drafts if draft.is_unsaved]

    @property
    def was_altered(self) -> bool:
        """Whether any tree of the present round has been other than it first was."""
        return any(draft.was_altered for draft in self._in_play)

    def study(self, role: str, bot: Bot, part: str = MAIN, stand_in: Tree | None = None) -> Study:
        """One bot in two roles, such as both sides of a duel, is edited apart in each.

        Not so a bot with a file, which could hold only one of the two versions.
        """
        if role not in self._drafts:
            sharing = (draft for draft in self.drafts if _is_same_file(draft.path, bot.source))
            self._drafts[role] = next(sharing, None) or Draft(bot, self._mode)
        self._in_play.add(self._drafts[role])
        if (role, part) not in self._studies:
            self._studies[role, part] = Study(Part(self._drafts[role], part, stand_in))
        return self._studies[role, part]

    def begin_round(self) -> None:
        self._in_play.clear()
        for draft in self.drafts:
            draft.begin_game()

    def follow_files(self, seconds: float, banners: Banners) -> None:
        for draft in self.drafts:
            before, saved = draft.tree, draft.saved
            if draft.follow_file(seconds) and draft.path:
                words = f"Reloaded {draft.path.name}"
                if before not in (saved, draft.tree):
                    words += f" over your unsaved edits. {UNDO.label} in its panel brings them back"
                    banners.say("tree", words, style.GOLD, seconds=12)
                else:
                    banners.say("tree", words, style.GREEN, seconds=3)
            if draft.fault:
                words = f"{draft.fault} The old tree plays on."
                banners.say(f"fault in {draft.path}", words, style.RED, seconds=0.4)


def _is_same_file(one: Path | None, other: Path | None) -> bool:
    return bool(one and other and one.resolve() == other.resolve())
