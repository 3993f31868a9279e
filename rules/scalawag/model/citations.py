"""The rules of the rulebook that refusals and log entries cite."""

from rules.core.gm import controls
from rules.core.refusals import Rule
from rules.core.visibility import sight

TONNAGE = Rule("tonnage", "Tonnage")
ARMOR = Rule("armor", "Armor")
WEAPONS = Rule("weapons", "Weapons")
AMMUNITION = Rule("ammunition", "Ammunition")
FLEETS = Rule("fleets", "Bringing a fleet")

INITIATIVE = Rule("initiative", "Initiative")
COMMAND = Rule("command", "Who gives orders")
MODES = Rule("modes", "Modes of movement")
COSTS = Rule("costs", "What a move costs")
SUPPLY = Rule("supply", "Supply islands")

COMBAT = Rule("combat", "Firing")
ARCS = Rule("arcs", "Arcs")
RANGE = Rule("range", "Range")
TO_HIT = Rule("to-hit", "The roll to hit")
DAMAGE = Rule("damage", "Damage")
FLOW = Rule("flow", "Damage flowing on")
SINKING = Rule("sinking", "Sinking")
VICTORY = Rule("victory", "Victory")

OVERRULING = controls.OVERRULING
HIDDEN = sight.HIDDEN
FOG = sight.FOG
REINFORCEMENTS = sight.REINFORCEMENTS
