name: Greek
alphabet: αβγδεζηθικλμνξοπρστυφχψω
vowels: αεηιουω
encodings: [cp1253, iso8859_7]
same_letter: {α: ά, ε: έ, η: ή, ι: ίϊΐ, ο: ό, υ: ύϋΰ, ω: ώ}
lexicon:
  package: hunspell-el
  hunspell: el_GR
  licence: MPL-1.1 or LGPL-2.1 or GPL-2.0
