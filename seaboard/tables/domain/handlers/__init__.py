"""The handlers of the table's own commands, grouped by topic. `dispatch` lists them all."""
