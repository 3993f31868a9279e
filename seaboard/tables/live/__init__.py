"""Open tables: the hub that queues their commands, and the sockets that it writes to."""
