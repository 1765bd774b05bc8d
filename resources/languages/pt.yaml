name: Portuguese
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou
encodings: [cp1252]
same_letter: {a: áàâã, c: ç, e: éê, i: í, o: óôõ, u: úü}
lexicon:
  package: hunspell-pt-br
  hunspell: pt_BR
  licence: MPL or LGPL-3.0
  longest_rare: 9
  plus: {package: wportuguese, file: portuguese, licence: MPL-1.1 or LGPL-2.1-or-later or GPL-2.0-or-later}
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: botão vermelho
  press_right: tecla RIGHT
  best: máx
  "yes": sim
  "no": não
  late: tarde
  easy: fácil
  medium: médio
  hard: difícil
  all: todas
