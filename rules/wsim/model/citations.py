"""The rules that refusals and log lines cite. Each id is an anchor on the reference page."""

from rules.core.gm import controls
from rules.core.refusals import Rule
from rules.core.visibility import sight

SEQUENCE = Rule("sequence", "The order of a turn")
COMMAND = Rule("command", "Who gives orders")

WIND_CHANGE = Rule("wind-change", "Changing wind")
CALM = Rule("calm", "Becalmed")

NOTATION = Rule("notation", "Writing a plot")
ALLOWANCE = Rule("allowance", "Movement allowance")
TURNING = Rule("turning", "Turning")
ATTITUDE = Rule("attitude", "Attitude to the wind")
HEAD_TO_WIND = Rule("head-to-wind", "Turning into the wind")
FREE_TURN = Rule("free-turn", "The free turn")
LAND = Rule("land", "Land and shoals")
DRIFT = Rule("drift", "Drift")
DISMASTED = Rule("dismasted", "Dismasted ships")
COLLISION = Rule("collision", "Collisions")
FOULING = Rule("fouling", "Fouled rigging")
FULL_SAIL = Rule("full-sail", "Full sail")
GRAPPLING = Rule("grappling", "Grappling")
ANCHORS = Rule("anchors", "Anchors")
SPRINGS = Rule("springs", "Pivoting on springs")
FOLLOWING = Rule("following", "Following the ship ahead")
WITHDRAWAL = Rule("withdrawal", "Withdrawal")

FIELD_OF_FIRE = Rule("field-of-fire", "Field of fire")
CLOSEST_SHIP = Rule("closest-ship", "The closest ship")
AIM = Rule("aim", "Hull or rigging")
HIT_NUMBER = Rule("hit-number", "The hit number")
SHOT = Rule("shot", "Kinds of shot")
LOADING = Rule("loading", "Loading")

STRIKING = Rule("striking", "Striking")
SURRENDER = Rule("surrender", "Surrender")
RALLY = Rule("rally", "Rallying")

PARTIES = Rule("parties", "Boarding parties")
MELEE = Rule("melee", "Melee")
PRIZES = Rule("prizes", "Prizes")

VICTORY = Rule("victory", "Victory")

OVERRULING = controls.OVERRULING
HIDDEN = sight.HIDDEN
FOG = sight.FOG
UNSEEN_FIRE = Rule("unseen-fire", "Firing unseen")
REINFORCEMENTS = sight.REINFORCEMENTS
