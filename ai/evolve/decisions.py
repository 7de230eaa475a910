"""A typed grammar, for decision trees: conditions stand only in the test of an `ifElse`."""

import random
from collections.abc import Sequence

from ai.evolve.grammar import Gene, Grammar, Pair
from ai.evolve.settings import GpSettings
from ai.trees.leaves import Leaves
from ai.trees.node_types import Role

_IF = "ifElse"
_LOGIC = {"sequence": 2, "selector": 2, "inverter": 1}  # and, or and not, with their arities
_TEST_SHARE = 0.3  # of the new branches that mutation tries
_COMPOUND_SHARE = 0.25  # of new tests
_LEAF_SHARE = 0.5  # of the nodes of a ragged branch that could be either


class DecisionGrammar(Grammar):
    """The operators know nothing of types. A child that breaks them is refused, and bred again."""

    def __init__(self, leaves: Leaves, settings: GpSettings) -> None:
        super().__init__(leaves, settings)
        self._conditions, self._actions = (
            [name for name in self.names_with(0) if leaves[name].role == role]
            for role in (Role.CONDITION, Role.ACTION)
        )
        if not (self._conditions and self._actions):
            raise ValueError("decision trees need a condition and an action among their leaves")
        self._logic = _LOGIC if settings.tests == "compound" else {}
        self._in_tests = frozenset((*self._conditions, *self._logic))
        self._tests_only = frozenset(name for name in leaves if leaves[name].role == Role.CONDITION)
        self._controls = [
            (name, arity)
            for arity in range(1, max(settings.most_children, 3) + 1)
            for name in self.names_with(arity)
            if name != _IF
        ] + [(_IF, 3)] * settings.controls.count(_IF) * 2

    def sprout(self, least_depth: int, most_depth: int) -> list[Gene]:
        depth = random.randint(least_depth, most_depth)
        if least_depth == 1 and random.random() < _TEST_SHARE:
            return self._test(depth)
        return self._act(random.choice((least_depth, depth)), depth)

    def faults_in(self, genome: Sequence[Gene]) -> frozenset[Pair]:
        faults, owed = [], 0  # the nodes that the present test has yet to show
        for name, arity, _ in genome:
            if owed:
                owed += arity - 1
                if name not in self._in_tests:
                    faults.append((_IF, name))
            elif name == _IF:
                owed = 1
                if arity < 3:
                    faults.append((_IF, ""))
            elif name in self._tests_only:
                faults.append(("", name))
        return super().faults_in(genome).union(faults)

    def _act(self, least_depth: int, most_depth: int) -> list[Gene]:
        if most_depth == 1 or (least_depth <= 1 and random.random() < _LEAF_SHARE):
            return [self.new_gene(random.choice(self._actions), 0)]
        name, arity = random.choice(self._controls)
        genes = [self.new_gene(name, arity), *(self._test(most_depth - 1) if name == _IF else ())]
        for _ in range(arity - (name == _IF)):
            genes += self._act(least_depth - 1, most_depth - 1)
        return genes

    def _test(self, most_depth: int) -> list[Gene]:
        if most_depth == 1 or not self._logic or random.random() >= _COMPOUND_SHARE:
            return [self.new_gene(random.choice(self._conditions), 0)]
        name, arity = random.choice(list(self._logic.items()))
        return [
            Gene(name, arity),
            *(gene for _ in range(arity) for gene in self._test(most_depth - 1)),
        ]
