"""The kinds of unit and building. Their numbers are in kinds.csv, in tiles and seconds."""

import csv
from importlib.resources import files

from ai.records import Flag, Float, Int, Slots, as_array, new_slots

# In the table's order: what moves, and then what stands.
COMMANDER, WORKER, RAIDER, TANK, RIOT, ARTILLERY = range(6)
EXTRACTOR, SOLAR, STORAGE, FACTORY, CARETAKER, RADAR = range(6, 12)
LIGHT_TURRET, HEAVY_TURRET, SCHOOL, BARRACKS = range(12, 16)
KIND_COUNT = 16

RECRUITS = range(WORKER, EXTRACTOR)
SOLDIERS = range(RAIDER, EXTRACTOR)
BUILDINGS = range(EXTRACTOR, KIND_COUNT)


class Kind:
    metal: Float  # its cost, and the work that it takes
    energy: Float
    health: Float
    mending: Float  # the health that it regains by itself, out of the fighting
    width: Int  # of a building's square; 0 for what moves
    radius: Float
    speed: Float
    sight: Int
    radar: Int
    reach: Float  # of its gun; 0 if it has none
    damage: Float
    reload: Float
    shell_speed: Float
    splash: Float  # the radius of a shell's blast
    lobs: Flag  # its shells fly over everything, and burst where they were aimed
    build_power: Float  # the metal that it can put to work in a second
    metal_income: Float
    energy_income: Float
    upkeep: Float  # in energy
    storage: Float  # of each resource
    power: Float  # its weight on the influence maps


_LINES = (files(__package__) / "kinds.csv").read_text("utf-8").splitlines()
_ROWS = list(csv.DictReader(_LINES, skipinitialspace=True))

NAMES = tuple(row["name"] for row in _ROWS)
ABOUT = tuple(row["about"] for row in _ROWS)
KINDS: Slots[Kind] = new_slots(Kind, KIND_COUNT)
for _field in Kind.__annotations__:
    as_array(KINDS)[_field] = [float(row[_field]) for row in _ROWS]
