"""Read a letter by its shape, as a second opinion to the networks."""
