name: French
alphabet: abcdefghijklmnopqrstuvwxyzæœ
vowels: aeiouyæœ
encodings: [cp1252]
same_letter: {a: àâä, c: ç, e: éèêë, i: îï, o: ôö, u: ùûü, y: ÿ}
on_board: {æ: ae, œ: oe}
lexicon:
  package: hunspell-fr-classical
  hunspell: fr
  licence: MPL-2.0
  also_written: {æ: ae, œ: oe} # as on a keyboard
values:
  1: aeinorstu
  2: l
  3: cp
# From other solvers; not seen on a real tile.
unconfirmed:
  2: dgm
  3: b
  4: fh
  5: v
  8: jq
  10: kwxyz
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: appuie sur rouge
  press_right: appuie sur RIGHT
  best: max
  "yes": oui
  "no": non
  late: tard
  easy: facile
  medium: moyen
  hard: dur
  all: tous
