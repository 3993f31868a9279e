"""How ships keep their reckoning, take their bearings and find the places of the aim."""
