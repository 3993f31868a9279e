"""Skirmishes: a chase and a fight under sail, in feet and sixteen headings.

`model` holds the structs. The chapters of the rules are `visibility`, `gunnery`, `movement`,
`boarding` and `weather`. `play` runs them in order, and `game` hands it all to the table.
"""
