"""A day at sea, carried out stage by stage on the true map."""
