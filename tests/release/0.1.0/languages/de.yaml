name: German
values:
  1: adeinprstu
  2: ghko
  3: blmz
  4: cf
  6: v
# German Scrabble's values; not seen on a real tile.
unconfirmed:
  3: w
  6: jäü
  8: xö
  10: qy
