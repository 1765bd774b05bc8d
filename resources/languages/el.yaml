name: Greek
alphabet: αβγδεζηθικλμνξοπρστυφχψω
vowels: αεηιουω
encodings: [cp1253, iso8859_7]
same_letter: {α: ά, ε: έ, η: ή, ι: ίϊΐ, ο: ό, υ: ύϋΰ, ω: ώ}
