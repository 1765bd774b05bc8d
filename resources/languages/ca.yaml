name: Catalan
alphabet: abcçdefghijklmnopqrstuvwxyz·
vowels: aeiou
encodings: [cp1252]
same_letter: {a: à, e: èé, i: íï, o: òó, u: úü}
lexicon:
  package: hunspell-ca
  hunspell: ca
  licence: LGPL-2.1-or-later or GPL-2.0-or-later # a choice, says the head of ca.aff
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: prem el vermell
  press_right: prem RIGHT
  best: màx
  "yes": sí
  "no": "no"
  late: tard
  easy: fàcil
  medium: mitjà
  hard: difícil
  all: totes
