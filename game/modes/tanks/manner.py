"""A player's style as named traits, which hold on any level and for either side."""

from ai.records import as_array, new_slots
from game.modes.challenge import Traits
from game.modes.tanks.habits import Habits, Style, fit_style
from game.sim.level import Level

# In the order in which `habits` numbers them.
_PULLS = ("to_enemy", "round_enemy", "to_hive", "to_home", "home_spring", "round_home", "from_fire")
_PLAIN = ("whimsy", "moving", "dashing", "mining", "firing", "at_hives", "lead", "aim_error")
TRAITS = ("home_across", "home_down", "reach", *_PULLS, *_PLAIN)

_LEAST_REACH = 0.1  # the mimic divides by it


def traits_from(habits: Habits, level: Level) -> Traits | None:
    if habits.decisions < 1.0:
        return None
    fit_style(habits, style := new_slots(Style, 1)[0])
    home = style.home_x / level.width, style.home_y / level.height
    values = *home, style.reach, *style.pulls, *(getattr(style, trait) for trait in _PLAIN)
    return dict(zip(TRAITS, map(float, values), strict=True))


def take_on(style: Style, level: Level, blue: Traits, orange: Traits) -> None:
    """Give a world's one style the traits of whichever side has any.

    A person plays blue, so orange's home is at the other end. Two mimics share the middle.
    """
    if not (traits := blue or orange):
        return
    side = bool(blue) - bool(orange)
    style.home_x = level.width * (0.5 + side * (traits["home_across"] - 0.5))
    style.home_y = level.height * (0.5 + side * (traits["home_down"] - 0.5))
    style.reach = max(traits["reach"], _LEAST_REACH)
    as_array(style.pulls)[:] = [traits[pull] for pull in _PULLS]
    for trait in _PLAIN:
        setattr(style, trait, traits[trait])
