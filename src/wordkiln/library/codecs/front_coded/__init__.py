"""The device codecs `front_coded` and `fast`: what each word adds to the one before."""
