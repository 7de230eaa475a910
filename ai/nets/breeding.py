"""Making genomes with neat-python's own initialisation, crossover and mutation."""

import copy
import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, Self

from neat.genome import DefaultGenomeConfig

from ai.nets.genome import Genome, LinkGene, NeuronGene, innovation_of
from ai.nets.settings import NeatSettings
from ai.nets.wiring import Wiring
from ai.randomness import private_random


class Breeder:
    """Call `random_genome` and `child` inside `private_random`."""

    def __init__(self, inputs: int, outputs: int, settings: NeatSettings, next_neuron: int) -> None:
        self.config = _config_for(inputs, outputs, settings)
        self._blend_share, self._population = settings.blend_share, settings.population
        # A child has its fitter parent's links, so crossover can skip the search for cycles.
        self._crossover_config = copy.copy(self.config)
        self._crossover_config.feed_forward = False
        # Set last, because copying a config draws a number from its indexer.
        self.config.node_indexer = count(next_neuron)

    @classmethod
    def after(
        cls, founders: Sequence[Wiring[int]], inputs: int, outputs: int, settings: NeatSettings
    ) -> Self:
        """One whose new neurons clash with none of the founders'."""
        next_neuron = max((max(wiring.neurons) + 1 for wiring in founders), default=outputs)
        return cls(inputs, outputs, settings, next_neuron)

    def first_generation(self, founders: Sequence[Wiring[int]], seed: int) -> Iterator[Wiring[int]]:
        """The founders and mutated copies of them, or with none, random genomes."""
        genomes = [Genome.from_wiring(wiring) for wiring in founders]
        for slot in range(self._population):
            with private_random(seed, key=slot):
                if not genomes:
                    genome = self.random_genome()
                else:
                    genome = genomes[slot % len(genomes)]
                    genome = genome if slot < len(genomes) else self.child(genome, genome)
            yield genome.wiring()

    @property
    def next_neuron(self) -> int:
        number: int = next(self.config.node_indexer)
        self.config.node_indexer = count(number)
        return number

    def random_genome(self) -> Genome:
        genome = Genome(None)
        genome.configure_new(self.config)
        return genome

    def child(self, fitter: Genome, other: Genome) -> Genome:
        """A mutated cross of two genomes, or a mutated copy when they are the same one."""
        if fitter is other:
            child = fitter.clone()
        elif self._blend_share and random.random() < self._blend_share:
            child = fitter.blend(other)
        else:
            fitter.fitness, other.fitness = 1.0, 0.0
            child = Genome(None)
            child.configure_crossover(fitter, other, self._crossover_config)
        child.mutate(self.config)
        return child


class _Innovations:
    """Stands in for neat-python's tracker, whose table grows without bound."""

    @staticmethod
    def get_innovation_number(source: int, target: int, _mutation: str = "") -> int:
        return innovation_of(source, target)


def _config_for(inputs: int, outputs: int, settings: NeatSettings) -> Any:
    link_share = min(settings.initial_link_share, settings.max_links / (inputs * outputs))
    options: dict[str, object] = {
        "num_inputs": inputs,
        "num_outputs": outputs,
        "num_hidden": 0,
        "feed_forward": True,
        "initial_connection": f"partial_direct {link_share}",
        "compatibility_disjoint_coefficient": 1.0,
        "compatibility_weight_coefficient": settings.weight_distance,
        "single_structural_mutation": False,
        "structural_mutation_surer": "false",
        "conn_add_prob": settings.add_link_rate,
        "conn_delete_prob": settings.remove_link_rate,
        "node_add_prob": settings.add_neuron_rate,
        "node_delete_prob": settings.remove_neuron_rate,
        "activation_default": settings.activation,
        "activation_options": settings.activation,
        "activation_mutate_rate": 0.0,
        "enabled_default": True,
        # neat-python's mutation tosses a coin, which changes a link half the time.
        "enabled_mutate_rate": 2.0 * settings.toggle_rate,
        "enabled_rate_to_true_add": 0.0,
        "enabled_rate_to_false_add": 0.0,
    }
    for name, spread, rate, power in (
        ("weight", settings.initial_weight_spread, settings.weight_rate, settings.weight_power),
        ("bias", settings.initial_bias_spread, settings.bias_rate, settings.bias_power),
    ):
        options |= {
            f"{name}_init_type": "gaussian",
            f"{name}_init_mean": 0.0,
            f"{name}_init_stdev": spread,
            f"{name}_mutate_rate": rate,
            f"{name}_mutate_power": power,
            f"{name}_replace_rate": settings.replace_rate,
            f"{name}_min_value": -settings.max_weight,
            f"{name}_max_value": settings.max_weight,
        }
    config = DefaultGenomeConfig(
        {name: str(value) for name, value in options.items()}
        | {"node_gene_type": NeuronGene, "connection_gene_type": LinkGene}
    )
    config.innovation_tracker = _Innovations()
    config.max_neurons, config.max_links = settings.max_neurons, settings.max_links
    return config
