name: German
alphabet: abcdefghijklmnopqrstuvwxyzäöüß
vowels: aeiouäöü
encodings: [cp1252]
same_letter: {a: àâ, c: ç, e: éèê, n: ñ} # in loans such as Café
on_board: {ß: ss}
capital_nouns: true
lexicon:
  package: wngerman
  file: ngerman
  licence: GPL-2.0-or-later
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
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: drück rot
  press_right: drück RIGHT
  best: best
  "yes": ja
  "no": nein
  late: spät
  easy: leicht
  medium: mittel
  hard: schwer
  all: alle
