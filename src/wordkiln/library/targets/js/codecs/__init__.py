"""The codecs as the target `js` stores them. Each has its decoder in ../decoders."""
