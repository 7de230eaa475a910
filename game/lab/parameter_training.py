"""Tuning the numbers in a fixed tree: a school's own, or that of the first founder."""

from collections.abc import Sequence
from typing import cast

from ai.evolve.grammar import Gene
from ai.evolve.parameter_settings import ParameterSettings
from ai.evolve.parameters import ParameterSearch, ParameterState
from ai.evolve.statistics import Statistics
from ai.trees.leaves import Leaves
from ai.trees.tree import MAIN, Tree
from game.lab.tree_training import TreeTraining
from game.modes.mode import ParameterSchool


class ParameterTraining(TreeTraining):
    """Nothing is pruned or trimmed, so that the champion can be tuned further."""

    search: ParameterSearch

    @property
    def has_settled(self) -> bool:
        return self.search.has_settled

    @property
    def _makings(self) -> tuple[Leaves, Tree]:
        template = self._seeds[0] if self._seeds else cast(ParameterSchool, self._school).template
        return self._school.parts[MAIN], template

    def _start(self) -> ParameterSearch:
        assert isinstance(self.course.settings, ParameterSettings)
        return ParameterSearch(*self._makings, self.course.settings, self.course.seed, self._seeds)

    def _resumed(self, state: ParameterState) -> ParameterSearch:
        return ParameterSearch.restore(*self._makings, state)

    def _judge(self) -> tuple[Statistics, list[float]]:
        fitnesses = self._jury.run_heats(self.search.ask())
        return self.search.tell(fitnesses), fitnesses

    def _choose(self, finalists: Sequence[Tree]) -> Tree:
        return self._jury.choose([*finalists, *filter(None, [self.search.best])])[0]

    def _species_of(self, genome: Sequence[Gene]) -> str:
        """Those that make the same choices, where a number is a whole one."""
        leaves = self._school.parts[MAIN]
        choices = (
            f"{parameter.name} {dict(gene.arguments)[parameter.name]:g}"
            for gene in genome
            if gene.name in leaves
            for parameter in leaves[gene.name].parameters
            if parameter.whole
        )
        return ", ".join(choices) or "all"
