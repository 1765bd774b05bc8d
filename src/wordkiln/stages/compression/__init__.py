"""The compression stage: every codec's size and speed on one dictionary."""
