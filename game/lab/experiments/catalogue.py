"""The experiments, by name."""

from game.errors import UserError, unknown_name
from game.lab.experiments.brainiac import BRAINIAC
from game.lab.experiments.challenge import CHALLENGE
from game.lab.experiments.design import Experiment
from game.lab.experiments.evotank import EVOTANK
from game.lab.experiments.stealth import STEALTH
from game.lab.experiments.zero_k import ZERO_K
from game.store.names import key_of

EXPERIMENTS = {each.name: each for each in (ZERO_K, CHALLENGE, BRAINIAC, STEALTH, EVOTANK)}


def find_experiment(name: str) -> Experiment:
    if key_of(name) not in EXPERIMENTS:
        raise UserError(unknown_name("experiment", name, EXPERIMENTS))
    return EXPERIMENTS[key_of(name)]
