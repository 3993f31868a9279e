"""A chase and a fight under sail, in feet and sixteen headings. One module per chapter."""
