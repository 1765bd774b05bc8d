# Nothing is set, so this holds the defaults.
