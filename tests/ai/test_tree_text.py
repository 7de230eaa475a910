import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.trees.printing import format_tree
from ai.trees.tree import TreeError
from tests.trees import tree, trees

TIDY = """\
# A greeter.
#
# It is polite.

# Try the first thing first.
selector(name="top")[
    sequence[
        isReady,
        # Not too high.
        wave(tag=2, height=-0.25),
    ],
    retry(times=3)[greet],
    "Spin"(speed="0.2", "x-y"="{z}"),
    # act,
]

# Used above.
greet = inverter[act]

# The end.
"""


def test_tidy_text_prints_back_as_it_was_comments_and_all():
    assert format_tree(tree(TIDY)) == TIDY


@pytest.mark.parametrize(
    "text",
    [
        "selector(sequence(isReady, wave(2, 0.5)), retry(3, act))",
        "SELECTOR[Sequence[ISREADY(),WAVE[Height=.5,Tag=2],],Retry(Times=3)(Act),],",
        "\ufeff\r\n selector [ # first\r\n\tsequence[isReady,wave(2,5e-1)]\r,retry[act,3]\n]\n\n",
    ],
)
def test_brackets_case_commas_and_spaces_make_no_difference(text):
    def meaning(text):
        return [(node.name, dict(node.arguments)) for node in tree(text).walk()]

    assert meaning(text) == meaning("selector[sequence[isReady, wave(2, 0.5)], retry(3)[act]]")


def test_a_comment_beside_a_node_stays_with_it():
    nodes = tree("sequence[  # all\n act,  # one\n # two\n wave\n]").walk()
    assert [node.comment for node in nodes] == ["all", "one", "two"]


@given(trees())
def test_any_tree_reads_back_from_its_text(original):
    assert tree(format_tree(original)) == original


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sequence[\n  act,\n  isRedy]", "line 3, column 3: .*'isRedy'. Did you mean isReady?"),
        ("selektor[act]", "line 1, column 1: .*Did you mean selector?"),
        ("sequence[gret]\ngreet = act", "column 10: .*Did you mean greet?"),
        ("fallback[act]", "Did you mean selector?"),
        ("moveToSafe", "No name is close; the nearest is"),
        ("wave(hight=2)", "column 6: .*Did you mean height?"),
        ("wave(1, 2, 3)", "column 12: wave takes only tag, height"),
        ("wave(1, tag=2)", "given tag twice"),
        ("wave(height=6)", "height must be a number from -5 to 5, not 6"),
        ("wave(height=1e999)", "not inf"),
        ("wave(1.5)", "tag must be a whole number"),
        ("wave(height=1.2.3)", "column 13: '1.2.3' is not a name or a number"),
        ("parallel(3)[act, act]", "from 1 to 2, or -1 for all, not 3"),
        ("sequence[]", "takes at least one child, and has none"),
        ("inverter[act, act]", "takes one child, and has 2"),
        ("act[act]", "takes no children"),
        ("sequence[act act]", "column 14: Expected a comma"),
        ("sequence[act,\n", r"Expected '\]' to close the '\[' at line 1, column 9"),
        ("sequence[act)", r"column 13: Expected '\]'"),
        ("inverter(act)(act)", "column 14: Expected a node"),
        ("act\nwave", "line 2, column 1: 'wave' starts a second tree"),
        ("# nothing", "no main tree"),
        ("a\na = sequence[b]\nb = inverter[a]", "line 3, column 14: a calls itself"),
        ("a\na = act\nA = act", "line 3, column 1: The name 'A' is taken"),
        ("inverter[" * 64 + "act" + "]" * 64, "more than 64 levels"),
        ("inverter[" * 100_000, "more than 64 levels"),
        ("sequence[" + "act," * 2000 + "]", "more than 2,000 nodes"),
        ("s0\ns200=act\n" + "".join(f"s{n}=s{n + 1}\n" for n in range(200)), "64 levels"),
        (
            "s0\ns30=act\n" + "".join(f"s{n}=sequence[s{n + 1},s{n + 1}]\n" for n in range(30)),
            "2,000",
        ),
        ("wave(" + "1" * 500_000 + "x)", "is not a name or a number"),
        ('"Dock"(a=1, a=2)', "given a twice"),
        ("#" * 2_000_000, "too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_placed_and_explained(text, message):
    with pytest.raises(TreeError, match=message):
        tree(text)


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*'[](),=#"\n\\ 1.-', "act", "retry", "a", "name", '"x"', "\ud800"]))
)
def test_any_text_gives_a_tree_that_prints_or_a_clear_error(pieces):
    with contextlib.suppress(TreeError):
        read = tree("".join(pieces))
        assert tree(format_tree(read)) == read


def test_a_subtree_keeps_its_meaning_when_a_leaf_gets_its_name():
    assert tree("wave\nwave = inverter[act]").inlined() == tree("inverter[act]").root
