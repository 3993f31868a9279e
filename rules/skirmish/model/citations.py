"""The rules that refusals and log lines cite."""

from rules.core.gm import controls
from rules.core.refusals import Rule
from rules.core.visibility import sight

INITIATIVE = Rule("initiative", "Initiative")
COMMAND = Rule("command", "Who gives orders")
FITTING_OUT = Rule("fitting-out", "Fitting out a ship")

MANEUVERABILITY = Rule("maneuverability", "Maneuverability")
INTO_THE_WIND = Rule("into-the-wind", "Turning into the wind")
SPEED = Rule("speed", "Speed and the wind")
CALM = Rule("calm", "Becalmed")
DRIFT = Rule("drift", "Drift")
TACKING = Rule("tacking", "Tacking")
IN_IRONS = Rule("in-irons", "In irons")
LUFFING = Rule("luffing", "Head to wind without tacking")
ANCHORS = Rule("anchors", "Anchors")
WIND_CHANGE = Rule("wind-change", "Changing wind")
HOLDING = Rule("holding-course", "Holding course")

CONTACT = Rule("contact", "Contact")
RAMMING = Rule("ramming", "Ramming")
AGROUND = Rule("aground", "Running aground")
GRAPPLING = Rule("grappling", "Grappling")
BOARDING = Rule("boarding", "Boarding")

ARCS = Rule("arcs", "Arcs and range")
VOLLEY = Rule("volley", "Firing a volley")
RELOADING = Rule("reloading", "Reloading")
SAVES = Rule("saves", "Toughness saves")
DAMAGE = Rule("damage", "Damage")
LEAKS = Rule("leaks", "Leaks")
MORALE = Rule("morale", "Morale")

JOBS = Rule("jobs", "Jobs for the party")
SEA_LORE = Rule("sea-lore", "Sea Lore")
ESCAPE = Rule("escape", "Escape")
VICTORY = Rule("victory", "Victory")

OVERRULING = controls.OVERRULING
HIDDEN = sight.HIDDEN
FOG = sight.FOG
REINFORCEMENTS = sight.REINFORCEMENTS
