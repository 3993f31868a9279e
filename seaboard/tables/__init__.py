"""Tables. A command goes one way: `web` or `live` → `room` → `store` → `live`'s sockets."""
