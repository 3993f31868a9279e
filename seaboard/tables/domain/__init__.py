"""What a table is and how commands change it, as pure functions: no database, socket or clock."""
