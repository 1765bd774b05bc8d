name: Turkish
alphabet: abcçdefgğhıijklmnoöprsştuüvyz
vowels: aeıioöuü
encodings: [cp1254]
same_letter: {a: â, i: î, u: û}
lexicon:
  package: hunspell-tr
  hunspell: tr_TR
  licence: MPL-2.0
  longest_rare: 9
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: kırmızıya bas
  press_right: RIGHT tuşuna bas
  best: maks
  "yes": evet
  "no": hayır
  late: geç
  easy: kolay
  medium: orta
  hard: zor
  all: karma
