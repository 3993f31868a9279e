"""A ship's move.

`helm`, `tacking`, `backing`, `ramming`, `drift` and `ship_actions` hold the rules. A `passage`
follows a move's legs by them: in `plan` for a preview, and in `resolve` with the dice.
"""
