"""How ships and their parties move in a day, on the true map."""
