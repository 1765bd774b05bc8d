name: Portuguese
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou
encodings: [cp1252]
same_letter: {a: áàâã, c: ç, e: éê, i: í, o: óôõ, u: úü}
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
