"""Voyages: exploring a sea that only the GM can see, a day a turn."""
