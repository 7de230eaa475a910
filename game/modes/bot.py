"""A bot: whatever plays a side."""

from dataclasses import dataclass, field

import msgspec

from ai.nets.blueprint import Blueprint


class Member(msgspec.Struct, frozen=True):
    """One of a bot's networks."""

    network: Blueprint
    species: str = ""


@dataclass(frozen=True)
class Bot:
    """Either one of a mode's scripts, or networks that its units carry in turn."""

    name: str
    about: str = ""
    script: str = ""
    members: tuple[Member, ...] = ()
    reserves: int = 0  # so many of the last members never play; they are there to breed from
    bred_in: str = field(default="", compare=False)  # the mode, for a bot read from a file
    skill: float = 1.0  # below 1, it has a person's limits

    @property
    def lineup(self) -> tuple[Member, ...]:
        return self.members[: len(self.members) - self.reserves]


PERSON = Bot("you", script="person")
