from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given

from ai.trees.checking import check_playable
from ai.trees.printing import format_tree
from ai.trees.tree import TreeError
from ai.trees.xml_reading import parse_xml
from ai.trees.xml_writing import format_xml
from tests.ai.test_tree_text import TIDY
from tests.trees import LEAVES, tree, trees

OUTSIDE = Path(__file__).parents[3] / "shared" / "outside" / "btcpp"


def read(body, more=""):
    main = f'<BehaviorTree ID="Main">\n{body}</BehaviorTree>'
    return parse_xml(f'<root main_tree_to_execute="Main">{main}{more}</root>', LEAVES)


@given(trees())
def test_out_and_in_again_gives_the_same_tree(original):
    assert parse_xml(format_xml(original, LEAVES), LEAVES) == original


def test_comments_labels_subtrees_and_foreign_nodes_survive_the_trip():
    assert format_tree(parse_xml(format_xml(tree(TIDY), LEAVES), LEAVES)) == TIDY


def test_the_palette_declares_every_node_that_groot_does_not_know():
    root = ElementTree.fromstring(format_xml(tree('cooldown["Spin"(speed=1)]'), LEAVES))
    palette = {model.get("ID"): model for model in root.find("TreeNodesModel")}
    assert root.get("BTCPP_format") == "4"
    assert palette.keys() == {*LEAVES, "randomSelector", "reactiveParallel", "cooldown", "Spin"}
    assert [palette[name].tag for name in ("isReady", "cooldown")] == ["Condition", "Decorator"]
    assert palette["wave"].find("input_port[@name='height']").get("default") == "1"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ('<Action ID="act" tag=" 2 "/>', "act(2)"),
        ('<FALLBACK><Condition id="isready"/></FALLBACK>', "selector[isReady]"),
        (
            '<Parallel success_threshold="-2"><act/><act/><act/></Parallel>',
            "parallel(2,act,act,act)",
        ),
        ('<RetryUntilSuccesful num_attempts="3"><act/></RetryUntilSuccesful>', "retry(3)[act]"),
        (
            '<RetryUntilSuccessful num_attempts="-1"><act/></RetryUntilSuccessful>',
            "untilSucceed[act]",
        ),
        ('<Repeat num_cycles="-1"><act/></Repeat>', "failer[untilFail[act]]"),
        ("<KeepRunningUntilFailure><act/></KeepRunningUntilFailure>", "failer[untilFail[act]]"),
        ('<Parallel threshold="1"><act/><act/></Parallel>', "parallel(1, -1)[act, act]"),
        ('<wave tag="" height="2"/>', "wave(height=2)"),
        ("<Repeat><act/></Repeat>", '"Repeat"[act]'),
        ("<SequenceStar><act/></SequenceStar>", '"SequenceWithMemory"[act]'),
    ],
)
def test_either_format_becomes_the_node_that_means_the_same(body, text):
    assert read(body) == tree(text)


def test_a_subtree_that_is_called_by_its_bare_name_hides_a_leaf_and_an_empty_one_is_passed_over():
    more = '<BehaviorTree ID="Wave"><act/></BehaviorTree><BehaviorTree ID="Draft"/>'
    assert read("<Wave/>", more).inlined() == tree("act").root


def test_a_shared_blackboard_is_dropped_only_where_no_node_could_use_it():
    def call_of(leaf):
        subtree = f'<BehaviorTree ID="Sub"><{leaf}/></BehaviorTree>'
        return read('<SubTree ID="Sub" __shared_blackboard="true"/>', subtree)

    assert call_of("act") == tree("Sub\nSub = act")
    assert call_of("Dock") == tree('"SubTree"(ID="Sub", _autoremap="true")\nSub = "Dock"')


def test_a_subtree_gets_a_name_that_text_can_hold_and_that_hides_nothing():
    more = (
        '<BehaviorTree ID="act"><act/></BehaviorTree><BehaviorTree ID="1 b"><wave/></BehaviorTree>'
    )
    found = read('<Sequence><SubTree ID="act"/><SubTreePlus ID="1 b"/></Sequence>', more)
    assert found == tree("sequence[act2, _1_b]\nact2 = act\n_1_b = wave")


@pytest.mark.parametrize(
    ("body", "kept", "named"),
    [
        (
            '<Sequence _skipIf="a==1"><act/></Sequence>',
            '_skipIf="a==1"',
            r"Sequence \(with _skipIf",
        ),
        ('<Repeat num_cycles="{n}"><act/></Repeat>', '"{n}"', r"Repeat \(with num_cycles"),
        ("<Sequense><act/></Sequense>", "Sequense", "did you mean sequence"),
        ('<wave hight="1"/>', "hight", "did you mean height"),
        ('<act speed="2"/>', 'speed="2"', r"act \(with speed"),
        ('<SubTree ID="Sub" goal="{g}"/>', 'goal="{g}"', r"SubTree Sub \(with goal"),
        ('<SubTree ID="Preset"/>', 'goal="3"', "SubTree"),
        ('<SubTree ID="Elsewhere"/>', "Elsewhere", "SubTree Elsewhere"),
        ('<Timeout msec="5"><isRedy/></Timeout>', 'msec="5"', "Timeout, isRedy"),
    ],
)
def test_what_we_cannot_run_is_kept_and_refused_by_name(body, kept, named):
    subtrees = "".join(
        f'<BehaviorTree ID="{name}"><act/></BehaviorTree>' for name in ("Sub", "Preset")
    )
    preset = '<SubTree ID="Preset"><input_port name="goal" default="3"/></SubTree>'
    found = read(body, f"{subtrees}<TreeNodesModel>{preset}</TreeNodesModel>")
    assert kept in format_xml(tree(format_tree(found)), LEAVES)
    with pytest.raises(TreeError, match=f"line 2, column 1: .*missing.*{named}"):
        check_playable(found, LEAVES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\n<root>\n<BehaviorTree></root>", "line 4, column 17: The XML is broken"),
        ("<html/>", "starts with <root>"),
        ('<root BTCPP_format="5"/>', "not 5"),
        ('<root><include path="a.xml"/></root>', "Other files are not read"),
        ('<!DOCTYPE root [<!ENTITY a "b">]><root/>', "DOCTYPE"),
        ("<root><BehaviorTree><act/><act/></BehaviorTree></root>", "holds one node"),
        ("<root><BehaviorTree><act>now</act></BehaviorTree></root>", "holds the text 'now'"),
        ('<root><BehaviorTree><act tag="x"/></BehaviorTree></root>', "tag must be a whole number"),
        ('<root><BehaviorTree ID="a"><SubTree ID="a"/></BehaviorTree></root>', "calls itself"),
        ("<root><BehaviorTree>" + "<Inverter>" * 50_000, "64 levels"),
        ("<root><BehaviorTree><Sequence>" + "<act/>" * 50_000, "2,000 nodes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_placed_and_explained(text, message):
    with pytest.raises(TreeError, match=message):
        parse_xml(text, LEAVES)


@pytest.mark.skipif(not OUTSIDE.exists(), reason="the trees are other projects'")
def test_robots_trees_convert_both_ways_with_every_node_and_port():
    def contents(text):
        parts = ElementTree.fromstring(text.strip()).findall("BehaviorTree")
        nodes = [node for part in parts for node in part[0].iter()]
        ports = [{"ID": node.tag, **node.attrib} for node in nodes]
        return sorted(sorted(port.items()) for port in ports)

    paths = sorted(OUTSIDE.glob("*.xml"))
    assert paths
    for path in paths:
        found = parse_xml(path.read_text(), LEAVES)
        written = format_xml(tree(format_tree(found)), LEAVES)
        assert contents(written) == contents(path.read_text())
        assert parse_xml(written, LEAVES) == found
