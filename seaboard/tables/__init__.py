"""Tables: what they are, how they are stored, and how they are served.

A command arrives from `seaboard.web` or a socket, and queues in its table's hub in `live`. `domain`
works out the change, `storage` saves it, and only then does `live` send the updates.
"""
