"""A network's birth, as three strips of genes that line up."""

from collections import Counter
from collections.abc import Iterator

from pygame import FRect

from ai.nets.blueprint import Blueprint
from game.lab.heredity import Allele, Fate, Gene, trace_genes
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.lab.fates import LOOKS, Step, draw_mark
from game.ui.style import GAP, PAD, Colour

_WIDEST = 18  # of a gene


class GeneStrips:
    def __init__(self, child: Blueprint, parent: Blueprint, mate: Blueprint | None) -> None:
        self._genes, self._has_mate = trace_genes(child, parent, mate), mate is not None
        self._counts = Counter(gene.fate for gene in self._genes)
        alleles = (
            allele for gene in self._genes for allele in gene[2:] if isinstance(allele, Allele)
        )
        self._tallest = max((abs(allele.value) for allele in alleles), default=0.0) or 1.0

    def story(self, step: Step) -> str:
        if step == Step.PARENTS:
            return (
                "Each bar is a gene: a link's weight or a neuron's bias. The same gene is in the "
                "same column, and one that is switched off is grey."
            )
        if step == Step.CROSSOVER and not self._has_mate:
            return "There is no mate, so the child begins as a copy of its parent."
        if step == Step.CROSSOVER:
            inherited = self._tally(Fate.KEPT, Fate.CROSSED, Fate.AVERAGED)
            alike = sum(gene.parent == gene.mate == gene.child for gene in self._genes)
            return (
                f"The child has the parent's structure. Its genes: {inherited}. "
                f"Of the parent's, {alike} are the same in the mate."
            )
        mutated = self._tally(Fate.CHANGED, Fate.ADDED, Fate.REMOVED)
        if step == Step.MUTATION:
            return (
                f"Mutation then strikes at random. Genes: {mutated}."
                if mutated
                else "Mutation spared every gene."
            )
        count = sum(gene.child is not None for gene in self._genes)
        return f"The child has {count} genes. Here it is at play."

    def details(self, step: Step) -> Iterator[tuple[Fate, str]]:
        for gene in self._genes:
            if gene.fate and step == _step_of(gene.fate):
                yield gene.fate, _change_in(gene)

    def draw(self, canvas: Canvas, area: FRect, step: Step, scroll: int) -> None:
        inner = area.inflate(-2 * PAD, -2 * GAP)
        each = min(inner.width / len(self._genes), _WIDEST)
        for row, title in enumerate(("Parent", "Mate" if self._has_mate else "No mate", "Child")):
            strip = FRect(inner.left, inner.top + row * inner.h / 3, inner.w, inner.h / 3)
            canvas.text(title, (strip.left, strip.top + PAD), style.STRONG)
            middle, reach = strip.centery + GAP, strip.height / 2 - 32
            canvas.fill(FRect(strip.left, middle, strip.width, 1), style.RAISED)
            for column, gene in enumerate(self._genes):
                x, (allele, colour) = strip.left + column * each, _bar_of(gene, row, step)
                if allele:
                    height = max(reach * (abs(allele.value) / self._tallest) ** 0.6, 2)
                    bar = FRect(x, middle - height * (allele.value > 0), max(each - 1, 1), height)
                    canvas.fill(bar, colour if allele.is_on else style.LINE)
                if (
                    row == 2
                    and gene.fate
                    and (due := _step_of(gene.fate))
                    and step in (due, Step.CHILD)
                ):
                    draw_mark(
                        canvas,
                        gene.fate,
                        (x + each / 2, strip.bottom - PAD),
                        max(min(each + 2, 12), 8),
                    )

    def _tally(self, *fates: Fate) -> str:
        return ", ".join(f"{self._counts[fate]} {fate}" for fate in fates if self._counts[fate])


def _bar_of(gene: Gene, row: int, step: Step) -> tuple[Allele | None, Colour]:
    """In the crossover, what a parent did not pass on is dimmed."""
    if row < 2:
        allele, source = (gene.parent, Fate.KEPT) if row == 0 else (gene.mate, Fate.CROSSED)
        is_lit = step == Step.PARENTS or gene.fate in (source, Fate.AVERAGED)
        return allele, style.mix(style.PANEL, LOOKS[source].colour, 1.0 if is_lit else 0.3)
    if step == Step.PARENTS or not gene.fate:
        return None, style.LINE
    if step == Step.CROSSOVER and gene.fate.is_mutation:
        return gene.parent, style.MUTED  # mutation has hidden where it came from
    is_lit = step != Step.MUTATION or gene.fate.is_mutation
    allele = gene.child or (gene.parent if step == Step.MUTATION else None)
    return allele, style.mix(style.PANEL, LOOKS[gene.fate].colour, 1.0 if is_lit else 0.3)


def _step_of(fate: Fate) -> Step | None:
    """In which a gene came to differ from the parent's."""
    return None if fate == Fate.KEPT else Step.MUTATION if fate.is_mutation else Step.CROSSOVER


def _change_in(gene: Gene) -> str:
    """A mutated gene may have come from either parent."""
    sources = (
        (gene.parent, gene.mate) if gene.fate in (Fate.AVERAGED, Fate.CHANGED) else (gene.parent,)
    )
    joint = " and " if gene.fate == Fate.AVERAGED else " or "
    before = joint.join(dict.fromkeys(_said(each) for each in sources if each))
    change = " became ".join(filter(None, (before, gene.child and _said(gene.child))))
    return f"{gene.name.replace('_', ' ')}: {change}"


def _said(allele: Allele) -> str:
    return f"{allele.value:+z.2f}" if allele.is_on else "off"
