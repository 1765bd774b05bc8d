"""Words as the report holds them, for its tables and its search boxes."""
