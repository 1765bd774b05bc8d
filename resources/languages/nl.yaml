name: Dutch
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou
encodings: [cp1252]
same_letter: {a: áàâä, c: ç, e: éèêë, i: íîï, n: ñ, o: óôö, u: úûü}
lexicon:
  package: wdutch
  file: dutch
  licence: BSD-3-Clause or CC-BY-3.0
# From two other solvers; none was seen on a real tile. For Q, X and Y they disagree:
# the second gives each 9.
unconfirmed:
  1: aeno
  2: dirstu
  3: gklm
  4: bfhjpv
  5: cwz
  8: xy
  10: q
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: druk op rood
  press_right: druk op RIGHT
  best: top
  "yes": ja
  "no": nee
  late: laat
  easy: simpel
  medium: normaal
  hard: moeilijk
  all: alle
