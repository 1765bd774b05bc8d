"""Seven letters, and every word that they spell."""
