name: English
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou
encodings: [cp1252]
values:
  1: aeilnorst
  2: du
  3: gm
  4: bcfhpvwy
  5: k
# From other solvers; not seen on a real tile.
unconfirmed:
  8: x
  10: jqz
# The handheld's words. Other languages fall back on these.
display:
  press_red: press red
  press_right: press right
  best: best
  "yes": "yes"
  "no": "no"
  late: late
  easy: easy
  medium: medium
  hard: hard
  all: all
