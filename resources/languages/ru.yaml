name: Russian
alphabet: абвгдежзийклмнопрстуфхцчшщъыьэюя
vowels: аеиоуыэюя
encodings: [cp1251, koi8_r, cp866]
same_letter: {е: ё}
