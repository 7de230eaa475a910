"""Exports, and looking after one's own bots."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.modes.bot import Bot, lineage_of
from game.modes.pedigree import MAX_ANCESTORS, Ancestor
from game.store.bots import find_bot, save_bot
from tests.battlefield import SKIRMISH
from tests.scenes import DUEL


def edit(path, **changes):
    Path(path).write_text(json.dumps(json.loads(Path(path).read_text()) | changes))


def own_names(redqueen):
    listed = redqueen("bots list duel")["bots"]["duel"]
    return [bot["name"] for bot in listed if bot["source"] == "saved"]


@pytest.mark.parametrize(
    ("bot", "games", "sign"),
    [
        ("duel-champion", "duel duel-champion veteran", 1),
        ("arena-champion", "arena veteran@0.6 arena-champion", -1),
    ],
)
def test_the_score_to_beat_is_what_a_match_gives_and_a_friend_can_repeat(
    redqueen, bot, games, sign
):
    score = redqueen(f"bots export {bot} ace.json --author Ann")["score"]
    played = redqueen(f"match {games} --games 24")
    assert score["points"] == round(sign * played["mean_score"], 1)
    assert score["wins"] == played["wins" if sign > 0 else "losses"]
    redqueen("bots import ace.json --name Ace")
    assert redqueen("bots trial ace")["score"] == score
    shown = redqueen("bots show ace")
    assert (shown["author"], shown["score"]) == ("Ann", score)
    rival = redqueen("bots trial idle --beat ace")
    assert rival["score"]["points"] < rival["to_beat"]["points"]


def test_an_edited_bot_loses_its_score(redqueen):
    redqueen("bots export sniper ace.json --mode duel")
    edit("ace.json", name="Renamed")
    assert redqueen("bots show ace.json")["score"]
    edit("ace.json", tree="fire")
    assert redqueen("bots show ace.json")["score"] is None


def test_format_four_is_used_only_where_it_is_needed(redqueen):
    redqueen("bots export duel-champion full.json --author Ann --no-score")
    redqueen("bots export full.json plain.json --plain")
    full, plain = (json.loads(Path(f"{name}.json").read_text()) for name in ("full", "plain"))
    assert (full["format"], full["rules"], plain["format"]) == (4, DUEL.rules, 1)
    assert plain.keys() == {"format", "kind", "name", "mode", "origin", "reserves", "members"}


def test_a_bot_from_other_rules_plays_with_a_notice(redqueen):
    redqueen("bots export duel-champion ace.json --no-score")
    edit("ace.json", format=4, rules=7)
    result = redqueen("ladder duel ace.json idle --games 2 --workers 1")
    assert result["table"]["ace.json"]["idle"] == [2, 0, 0]
    assert "duel rules 7" in result["notices"][0]
    assert "duel rules 7" in redqueen("bots show ace.json")["text"]


def test_an_export_holds_the_trees_that_the_game_would_lend(redqueen):
    Path("miner.bt").write_text("selector[buildMex, buildSolar]")
    redqueen("bots export miner.bt miner.json --no-score")
    assert list(find_bot(SKIRMISH, "miner.json").tree.parts) == ["", "recruitment", "squad"]
    games = [f"match skirmish miner.{end} rusher --games 1 --level brook" for end in ("bt", "json")]
    assert len({redqueen(game)["digest"] for game in games}) == 1


def test_each_side_is_flown_by_its_own_pilot(redqueen):
    for pilot in ("sniper", "duel-champion"):
        redqueen(f"bots export winfast {pilot}.json --pilot {pilot} --no-score")

    def digest(bots):
        return redqueen(f"match skirmish {bots} --games 1 --level brook")["digest"]

    assert digest("sniper.json veteran") == digest("winfast veteran --pilot sniper")
    assert digest("winfast sniper.json") != digest("winfast winfast")
    both = digest("sniper.json duel-champion.json")
    assert both == digest("winfast duel-champion.json --pilot sniper")
    assert both != digest("sniper.json sniper.json")
    assert "has a pilot" in redqueen("bots export sniper.json a.json --plain")
    edit("sniper.json", pilot={"name": "x", "mode": "duel", "kind": "tree", "tree": "fly"})
    assert "The pilot in sniper.json" in redqueen("match skirmish sniper.json")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("bots export sniper a.json --pilot veteran", "Only a skirmish bot"),
        ("bots export winfast a.json --pilot idle", "cannot hold idle"),
        ("bots export sniper a.bt --author Ann", "need a .json file"),
        ("bots export sniper a.json --author " + "x" * 41, "up to 40"),
        ("bots trial idle --beat sniper", "no score to beat"),
        ("bots delete veteran", "comes with the game"),
        ("bots restore", "No bot has been deleted"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(redqueen, command, message):
    assert message in redqueen(command)
    assert list(Path().glob("a.*")) == []


def test_a_lineage_is_nearest_first_bounded_and_kept_in_the_file():
    bot = Bot("Eve", author="Ann")
    for number in range(2 * MAX_ANCESTORS):
        bot = Bot(f"Heir {number}", lineage=lineage_of([bot, bot]))
    assert [each.remove for each in bot.lineage] == list(range(1, MAX_ANCESTORS + 1))
    lineage = lineage_of([Bot("Kid", lineage=(Ancestor("Eve"),)), Bot("Bo", author="Ann")])
    assert lineage == (Ancestor("Kid"), Ancestor("Bo", "Ann"), Ancestor("Eve", remove=2))
    save_bot(replace(DUEL.bots["sniper"], name="Heir", lineage=lineage), DUEL)
    assert find_bot(DUEL, "heir").lineage == lineage


def test_renaming_deleting_and_restoring_never_lose_a_bot(redqueen, home):
    save_bot(replace(DUEL.bots["sniper"], name="Ace"), DUEL)
    (home / "bots" / "mine.bt").write_text("fire")
    assert "already a bot" in redqueen("bots rename ace Mine")
    redqueen("bots rename ace ACE")
    redqueen("bots rename mine 'My Tree'")
    assert sorted(own_names(redqueen)) == ["ACE", "My Tree"]
    redqueen("bots delete ace")
    redqueen("bots rename my-tree Ace")
    assert "now called ace" in redqueen("bots restore")
    redqueen("bots delete ace")
    assert own_names(redqueen) == []
    redqueen("bots restore ace")
    redqueen("bots rename ace Tree")
    redqueen("bots restore")
    assert find_bot(DUEL, "ace").tree == DUEL.bots["sniper"].tree
    assert find_bot(DUEL, "tree").tree.size == 1
