"""Tables over HTTP: the JSON interface, and the pages."""
