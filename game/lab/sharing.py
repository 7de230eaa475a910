"""Making a bot ready for a friend, and the fixed trial that gives it a score to beat."""

from dataclasses import replace

from game.errors import UserError
from game.lab.matches import Series, play_series
from game.lab.workers import InlineWorker
from game.modes.bot import Bot
from game.modes.mode import Mode
from game.modes.pedigree import Ancestor, Score
from game.modes.registry import MODES
from game.modes.solo import NOBODY
from game.store.bot_files import PILOTED_FAMILY, PILOTS_MODE, encode_bot, rules_notices
from game.store.bots import find_bot
from game.store.exports import export_path
from game.store.files import write_new
from game.store.levels import find_levels
from game.store.names import MAX_NAME

TRIAL_GAMES = 24
_KIN = {1: "Parents", 2: "Grandparents"}


def home_mode(bot: Bot, otherwise: Mode) -> Mode:
    return MODES.get(bot.bred_in, otherwise)


def try_out(bot: Bot, mode: Mode) -> Score:
    """Against `veteran` on the shipped levels, from seed 0.

    Where the sides are unequal, the bot has the one that evolves, and meets a middling player.
    In a solo mode it meets nobody.
    """
    is_first = mode.solo or mode.symmetric
    against = "" if mode.solo else "veteran" if is_first else mode.challenge.panel.players[0]
    rival = find_bot(mode, against) if against else NOBODY
    sides = (bot, rival) if is_first else (rival, bot)
    series = Series(mode.name, *sides, find_levels(mode, None), TRIAL_GAMES)
    results = play_series(series, InlineWorker())
    points, wins, losses = results.mean_score, results.wins, results.losses
    if not is_first:
        points, wins, losses = -points, losses, wins
    return Score(
        mode=mode.name,
        rules=mode.rules,
        against=against,
        points=round(points, 1),
        wins=wins,
        draws=results.draws,
        losses=losses,
        brain=bot.fingerprint,
    )


def verdict_on(score: Score, holder: Bot) -> str:
    """How a fresh score compares with the one that a bot carries."""
    if not (mark := holder.score):
        return ""
    if (mark.mode, mark.rules) != (score.mode, score.rules):
        return f"The score of {holder.name} is from another mode or other rules: {mark}."
    verb = "beats" if score.points > mark.points else "falls short of"
    verb = "equals" if score.points == mark.points else verb
    return f"That {verb} the {mark.points:+z,.1f} in the file of {holder.name}."


def packed(
    bot: Bot, mode: Mode, author: str | None = None, pilot: str | None = None, scored: bool = True
) -> Bot:
    """The bot with all that it needs written in. It keeps its author and pilot unless given any."""
    mode = home_mode(bot, mode)
    bot = replace(
        bot,
        tree=bot.tree and mode.completed(bot.tree),
        skill=1.0,
        author=bot.author if author is None else tidy_author(author),
        pilot=bot.pilot if pilot is None else _find_pilot(mode, pilot),
    )
    return replace(bot, score=try_out(bot, mode) if scored else None)


def export_named(mode_name: str, reference: str, author: str, pilot: str | None) -> str:
    """A job for the window's worker. It returns what to tell the player."""
    mode = MODES[mode_name]
    bot = packed(find_bot(mode, reference), mode, author, pilot)
    write_new(path := export_path(bot.name, ".json"), encode_bot(bot, mode))
    return f"Its score to beat is {bot.score}. Send your friend this file: {path}"


def trial_named(mode_name: str, reference: str) -> str:
    """Likewise."""
    bot = find_bot(MODES[mode_name], reference)
    score = try_out(bot, MODES[mode_name])
    return f"{bot.name} scores {score}. {verdict_on(score, bot)}"


def stripped(bot: Bot) -> Bot:
    """Its brain alone, which fits the older formats."""
    if bot.pilot:
        raise UserError(f"{bot.name} has a pilot, which only a full .json export can hold.")
    return replace(bot, author="", lineage=(), score=None)


def tidy_author(author: str) -> str:
    author = " ".join(author.split())
    if len(author) > MAX_NAME or not author.isprintable():
        raise UserError(f"An author's name has up to {MAX_NAME} printable characters.")
    return author


def credentials(bot: Bot, mode: Mode) -> dict[str, str]:
    """Whatever it carries besides its brain, in words, by heading."""
    facts = {
        "Author": bot.author,
        "Pilot": bot.pilot.name if bot.pilot else "",
        "Score to beat": str(bot.score or ""),
        "Lineage": _in_words(bot.lineage),
        "Rules": " ".join(rules_notices(mode, bot, bot.pilot)),
    }
    return {heading: words for heading, words in facts.items() if words}


def _in_words(lineage: tuple[Ancestor, ...]) -> str:
    kin: dict[str, list[str]] = {}
    for each in lineage:
        name = f"{each.name} (by {each.author})" if each.author else each.name
        kin.setdefault(_KIN.get(each.remove, "Earlier"), []).append(name)
    return " ".join(f"{degree}: {', '.join(names)}." for degree, names in kin.items())


def _find_pilot(mode: Mode, reference: str) -> Bot:
    if mode.family != PILOTED_FAMILY:
        raise UserError(f"Only a skirmish bot has a pilot, and this one is for {mode.name}.")
    pilot = find_bot(MODES[PILOTS_MODE], reference)
    if pilot.script or pilot.skill < 1:
        raise UserError(f"A file cannot hold {reference}. Choose a tree or networks, with no @.")
    return pilot
