"""One module for each question. Each starts its own servers, and gives a `Finding`."""
