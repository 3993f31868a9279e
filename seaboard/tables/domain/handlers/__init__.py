"""The handlers of the table's own commands, by topic. `dispatch` lists them all.

A handler takes a `Change`, the sender's seat and the command. It edits the change, or raises a
`Refusal`.
"""
