"""The arcade game with its ghosts, and the search for a route that survives them."""
