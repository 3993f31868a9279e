"""The rules that refusals and log lines cite."""

from rules.core.refusals import Rule

SAILING = Rule("sailing", "Sailing")
PRESSING = Rule("pressing", "Pressing")
FINISH = Rule("finish", "The finish")
