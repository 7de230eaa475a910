"""The two kinds of brain that tryouts breed in mid-match: networks, and sequences of blocks."""

from collections.abc import Sequence
from typing import Any, Protocol, cast

import msgspec

from ai.difficulty.candidates import Candidates, CandidatesState, Dossier, Founder
from ai.evolve.block_breeding import BlockBreeder
from ai.evolve.block_pool import BlockPool, PoolState
from ai.evolve.block_settings import BlockSettings
from ai.nets.network import Network
from ai.nets.rtneat import NeatSettings, RtNeat
from ai.trees.tree import MAIN, Tree
from game.lab.recruits import Recruits, Stock
from game.modes.mode import BlockSchool, Mode


class Strain(Protocol):
    def found(self, stocks: Sequence[Stock], seed: int, toll: float) -> Candidates[Any]: ...
    def restore(self, state: bytes) -> Candidates[Any]: ...

    def brain(self, candidates: Candidates[Any], slot: int) -> Any:
        """As the mode's stage takes it."""

    def recruit(
        self, candidates: Candidates[Any], slots: list[int], styles: list[str]
    ) -> Recruits: ...


def strain_for(mode: Mode, settings: NeatSettings | BlockSettings) -> Strain:
    if isinstance(settings, NeatSettings):
        return _Networks(mode, settings)
    return _Sequences(mode, settings)


class _Networks:
    def __init__(self, mode: Mode, settings: NeatSettings) -> None:
        self._makings = mode.sensors, mode.outputs, settings

    def found(self, stocks: Sequence[Stock], seed: int, toll: float) -> Candidates[RtNeat]:
        founders = [
            Founder(member.network, member.species, curve)
            for stock in stocks
            for member, curve in zip(stock.members, stock.curves, strict=True)
        ]
        return Candidates.found(*self._makings, founders, seed, toll)

    def restore(self, state: bytes) -> Candidates[RtNeat]:
        return Candidates.restore(msgspec.msgpack.decode(state, type=CandidatesState))

    def brain(self, candidates: Candidates[RtNeat], slot: int) -> Network:
        return candidates.search.networks[slot]

    def recruit(
        self, candidates: Candidates[RtNeat], slots: list[int], styles: list[str]
    ) -> Recruits:
        state = msgspec.msgpack.encode(candidates.state())
        curves = [candidates.dossiers[slot].curve for slot in slots]
        return Recruits.of(state, candidates.search, slots, styles, curves)


class _Sequences:
    def __init__(self, mode: Mode, settings: BlockSettings) -> None:
        school = cast(BlockSchool, next(iter(mode.tree_schools.values())))
        self._breeder = BlockBreeder(school.parts[MAIN], school.library, settings)

    def found(self, stocks: Sequence[Stock], seed: int, toll: float) -> Candidates[BlockPool]:
        trees = [tree for stock in stocks for _, tree in stock.sequences]
        founders = [
            Dossier(style, curve)
            for stock in stocks
            for (style, _), curve in zip(stock.sequences, stock.curves, strict=True)
        ]
        return Candidates.among(BlockPool.found(self._breeder, trees, seed), founders, toll)

    def restore(self, state: bytes) -> Candidates[BlockPool]:
        pool, dossiers, kept = msgspec.msgpack.decode(
            state, type=tuple[PoolState, list[Dossier], int]
        )
        return Candidates(BlockPool(self._breeder, pool), dossiers, kept)

    def brain(self, candidates: Candidates[BlockPool], slot: int) -> Tree:
        return candidates.search.tree(slot)

    def recruit(
        self, candidates: Candidates[BlockPool], slots: list[int], styles: list[str]
    ) -> Recruits:
        pool, dossiers = candidates.search, candidates.dossiers
        state = msgspec.msgpack.encode((pool.state(), dossiers, candidates.kept))
        sequences = list(zip(styles, map(pool.tree, slots), strict=True))
        stock = Stock.of((), [dossiers[slot].curve for slot in slots], sequences)
        keys = [pool.keys[slot] for slot in slots]
        return Recruits(state, pool.state().births, len(dossiers), keys, styles, stock, b"")
