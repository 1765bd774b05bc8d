"""The device codec `raw`: a byte a letter."""
