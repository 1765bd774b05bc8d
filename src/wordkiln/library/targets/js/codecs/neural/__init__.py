"""The codec `neural` for JavaScript, which has time for a far larger model than a chip has."""
