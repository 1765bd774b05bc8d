name: Russian
alphabet: абвгдежзийклмнопрстуфхцчшщъыьэюя
vowels: аеиоуыэюя
encodings: [cp1251, koi8_r, cp866]
same_letter: {е: ё}
lexicon:
  package: hunspell-ru
  hunspell: ru_RU
  licence: BSD-like, with changes to be marked
  longest_rare: 9
