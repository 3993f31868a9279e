"""The site over HTTP: the pages, the JSON API, and the middleware in front of them."""
