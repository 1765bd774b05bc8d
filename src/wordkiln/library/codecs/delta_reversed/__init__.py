"""The device codec `delta_reversed`: gaps between words spelled backwards."""
