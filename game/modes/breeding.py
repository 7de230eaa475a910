"""The mix of genetic operators that every mode's trees are bred with."""

from ai.evolve.settings import GpSettings

GP_METHODS: tuple[str, ...] = ("gp", "coevolve")

# Mostly small changes that keep what a tree has, because one game says little about a large one.
USUAL_GP = GpSettings(
    crossover=0.25,
    subtree_mutation=0.05,
    parameter_mutation=0.25,
    insertion=0.25,
    deletion=0.1,
    reproduction=0.0,  # the elites are enough
    leaf_share=0.5,
)
