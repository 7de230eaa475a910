"""Crossing and mutating sequences of blocks."""

import random

from deap import tools

from ai.evolve.block_settings import MUTATIONS, BlockSettings
from ai.evolve.grammar import Gene, nudged
from ai.trees.leaves import Leaves
from ai.trees.sequences import blocks_of
from ai.trees.tree import Node, Tree

Blocks = list[Gene]


class BlockBreeder:
    """Its methods draw from the global `random`, as DEAP does."""

    def __init__(self, leaves: Leaves, library: Tree, settings: BlockSettings) -> None:
        """New blocks are drawn from the `library`, which is itself a sequence."""
        self._leaves, self.settings = leaves, settings.checked()
        self._library = self.blocks_in(library)
        self._weights = [getattr(settings, name) for name in MUTATIONS]

    def blocks_in(self, tree: Tree) -> Blocks:
        """Raises `ValueError` if the tree is not a sequence of blocks."""
        if not (nodes := blocks_of(tree)):
            raise ValueError("a tree to breed from must be a plain sequence of blocks")
        return list(map(self._gene_of, nodes))

    def random_blocks(self) -> Blocks:
        return random.choices(self._library, k=self.settings.first_length)

    def child_of(self, parent: Blocks, mate: Blocks) -> tuple[Blocks, list[str]]:
        """Returns also the names of the operators that made it."""
        child, operators = list(parent), []
        if random.random() < self.settings.crossover:
            crossed, _ = tools.cxMessyOnePoint(list(parent), list(mate))
            if crossed and crossed != parent:
                child, operators = crossed, ["crossover"]
        if random.random() < self.settings.mutation:
            operators.append(self.mutate(child))
        return child[: max(self.settings.max_length, len(parent))], operators

    def mutate(self, blocks: Blocks) -> str:
        """In place. Returns the mutation's name."""
        (name,) = random.choices(MUTATIONS, self._weights)
        at, other = (random.randrange(len(blocks)) for _ in range(2))
        if name == "swap":
            blocks[at], blocks[other] = blocks[other], blocks[at]
        elif name == "new_value":
            blocks[at] = random.choice(self._library)
        elif name == "insertion":
            blocks.insert(random.randint(0, len(blocks)), random.choice(self._library))
        elif name == "deletion" and len(blocks) > 1:
            del blocks[at]
        elif name == "tuning" and (parameters := self._leaves[blocks[at].name].parameters):
            blocks[at] = nudged(blocks[at], random.choice(parameters), self.settings.parameter_step)
        return name.replace("_", " ")

    def _gene_of(self, node: Node) -> Gene:
        values = self._leaves[node.name].values(node)
        return Gene(node.name, 0, tuple((name, float(value)) for name, value in values.items()))


def genome_of(blocks: Blocks) -> list[Gene]:
    """In the form in which trees are bred and measured."""
    return [Gene("sequence", len(blocks)), *blocks]
