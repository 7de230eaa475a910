"""Who was bred from whom, in memory that does not grow however long a search runs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

import msgspec

Genome = TypeVar("Genome")

COPIED = "copied"  # as an operator: the member lives on unchanged


class Parentage(NamedTuple):
    """Where one of a generation came from. The numbers are places in the generation before."""

    parent: int
    mate: int | None
    operator: str


class Ancestor(msgspec.Struct, Generic[Genome], array_like=True):
    """It holds its parents' genomes, so that its birth can be shown after they are forgotten."""

    key: int
    generation: int  # in which it was first tried
    genome: Genome
    operator: str = ""  # none, for a founder
    parents: tuple[Genome, ...] = ()  # the one whose structure it has, and any mate
    forebear: int | None = None  # the nearest one that is remembered, through first parents
    fitness: float | None = None  # when it was last tried


class Genealogy(msgspec.Struct, Generic[Genome]):
    living: list[int] = []  # the key in each of the population's places
    ancestors: dict[int, Ancestor[Genome]] = {}
    next_key: int = 0

    def __getitem__(self, place: int) -> Ancestor[Genome]:
        return self.ancestors[self.living[place]]

    def found(self, genomes: Iterable[Genome]) -> None:
        self.living = [self._enter(Ancestor(self.next_key, 1, genome)) for genome in genomes]

    def bear(self, genome: Genome, parentage: Parentage, generation: int) -> int:
        """Returns the key to put among the `living`."""
        parent, (_, mate, operator) = self[parentage.parent], parentage
        if operator == COPIED:
            return parent.key
        parents = (parent.genome,) if mate is None else (parent.genome, self[mate].genome)
        return self._enter(
            Ancestor(self.next_key, generation, genome, operator, parents, parent.key)
        )

    def prune(self, spare: int, honoured: Iterable[int] = ()) -> None:
        """Forget every line but those of the living and the `honoured`, and thin those."""
        self.ancestors = lines_of(self.ancestors, [*self.living, *honoured], spare)

    def _enter(self, ancestor: Ancestor[Genome]) -> int:
        self.ancestors[ancestor.key], self.next_key = ancestor, ancestor.key + 1
        return ancestor.key


def lines_of(
    ancestors: Mapping[int, Ancestor[Genome]], keys: Iterable[int], spare: int
) -> dict[int, Ancestor[Genome]]:
    """These, their founders, the points where their lines part, and `spare` more, evenly spread."""
    tips, kept = set(keys), dict[int, Ancestor[Genome]]()
    key: int | None
    for key in tips:
        while key is not None and key not in kept:
            kept[key], key = ancestors[key], ancestors[key].forebear
    while True:
        children = Counter(each.forebear for each in kept.values())
        # Each link is known by its one child, and is the easier spared the less time it spans.
        links = sorted(
            (child.generation - kept[above].generation, child.key, parent.key)
            for child in kept.values()
            if child.forebear is not None and child.forebear not in tips
            if children[(parent := kept[child.forebear]).key] == 1
            if (above := parent.forebear) is not None
        )
        if len(links) <= spare:
            return dict(sorted(kept.items()))
        touched = set[int]()
        for _, child_key, key in links[: len(links) - spare]:
            if touched.isdisjoint((child_key, key)):
                touched.update((child_key, key))
                forebear = kept.pop(key).forebear
                kept[child_key] = msgspec.structs.replace(kept[child_key], forebear=forebear)
