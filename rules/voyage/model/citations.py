"""The rules that refusals and log lines cite."""

from rules.core.refusals import Rule

DAY = Rule("day", "The order of a day")
POSTS = Rule("posts", "Who gives orders")
STANDING_ORDERS = Rule("standing-orders", "Standing orders")
AIM = Rule("aim", "The aim of a voyage")

WEATHER = Rule("weather", "The weather")

SAILING = Rule("sailing", "Sailing")
ROWING = Rule("rowing", "Rowing")
COURSE = Rule("course", "Setting a course")
COASTS = Rule("coasts", "Coasts")
BERTHS = Rule("berths", "Anchoring, beaching and docking")
PARTY = Rule("party", "A party ashore")

NAVIGATION = Rule("navigation", "The navigation check")
FIX = Rule("fix", "A fix")
COMPANY = Rule("company", "Sailing in company")
CHART = Rule("chart", "The chart")

SIGHT = Rule("sight", "Sight by day")
NIGHT = Rule("night", "Sight by night")
SPOTTING = Rule("spotting", "The spotting check")
HAZARDS = Rule("hazards", "Reefs and whirlpools")

STORMS = Rule("storms", "Meeting a storm")
DRIFT = Rule("drift", "Drift")
SEAWORTHINESS = Rule("seaworthiness", "The seaworthiness check")
REPAIRS = Rule("repairs", "Damage and repairs")

GM = Rule("gm", "The GM's sea")
STRANGERS = Rule("strangers", "Other ships")
ENCOUNTERS = Rule("encounters", "Encounters")
BATTLES = Rule("battles", "Battles")
