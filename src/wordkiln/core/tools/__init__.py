"""Programs and data from elsewhere, kept in the user's cache."""
