"""Translating between the names in blueprints and the numbers in genomes."""

from collections.abc import Sequence

from ai.nets.blueprint import Blueprint, Link, Neuron
from ai.nets.wiring import Wiring, check_wiring, wiring_of

HIDDEN_PREFIX = "#"


class Naming:
    """The inputs and outputs of one search, under neat-python's numbers."""

    def __init__(self, inputs: Sequence[str], outputs: Sequence[str]) -> None:
        names = (*inputs, *outputs)
        if not inputs or not outputs:
            raise ValueError("a network needs at least one input and one output")
        if len(set(names)) < len(names) or any(name.startswith(HIDDEN_PREFIX) for name in names):
            raise ValueError(
                f"input and output names must differ, and not start with {HIDDEN_PREFIX}"
            )
        self.inputs, self.outputs = tuple(inputs), tuple(outputs)
        self.input_numbers = tuple(range(-1, -1 - len(inputs), -1))
        self.output_numbers = tuple(range(len(outputs)))
        self._names = dict(zip(self.input_numbers + self.output_numbers, names, strict=True))

    def blueprint(self, wiring: Wiring[int]) -> Blueprint:
        neurons = map(Neuron, map(self._name, wiring.neurons), wiring.biases, wiring.activations)
        sources, targets = map(self._name, wiring.sources), map(self._name, wiring.targets)
        links = map(Link, sources, targets, wiring.weights, wiring.enabled)
        return Blueprint(tuple(neurons), tuple(links))

    def renumber(self, blueprints: Sequence[Blueprint]) -> list[Wiring[int]]:
        """Check the blueprints, and number their hidden neurons afresh.

        Neurons of one name share a number, which keeps relatives aligned. Between strangers such a
        match is harmless, because a child takes its whole structure from one parent.
        """
        numbers = {name: number for number, name in self._names.items()}
        renumbered = []
        for blueprint in blueprints:
            check_wiring(wiring_of(blueprint), self.inputs, self.outputs)
            present = {neuron.name for neuron in blueprint.neurons}
            # Unlinked, a tanh neuron without bias reads 0, as a missing output must.
            missing = [Neuron(name, 0.0, "tanh") for name in self.outputs if name not in present]
            named = wiring_of(Blueprint((*blueprint.neurons, *missing), blueprint.links))
            for name in named.neurons:
                numbers.setdefault(name, len(numbers) - len(self.inputs))
            renumbered.append(
                Wiring(
                    [numbers[name] for name in named.neurons],
                    [float(bias) for bias in named.biases],
                    named.activations,
                    [numbers[name] for name in named.sources],
                    [numbers[name] for name in named.targets],
                    [float(weight) for weight in named.weights],
                    named.enabled,
                )
            )
        return renumbered

    def _name(self, number: int) -> str:
        return self._names.get(number, f"{HIDDEN_PREFIX}{number}")
