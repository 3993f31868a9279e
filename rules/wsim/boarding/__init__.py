"""The rules of boarding: grapples, parties, melee, prizes and transfers of crew."""
