/* The letters are neighbours in ASCII, so a symbol is a distance from the first. */

/* Where to decode a word that is bound for `out`. Here it is spelled in place. */
#define ROOM_FOR_SYMBOLS(symbols, out) uint8_t *symbols = (uint8_t *)(out)

static INLINE void spell(const uint8_t *symbols, uint8_t length, char *out)
{
    (void)symbols;
    do
        *out++ += FIRST_LETTER;
    while (--length);
    *out = '\0';
}

/* Returns `refusal` for a text that is too long, or has a letter that no word has. As a function,
   even an inline one, it would make words_contains longer. */
#define READ_TEXT(text, symbols, length, refusal)             \
    for (uint8_t letter; (letter = (uint8_t)*text++) != 0;) { \
        uint8_t symbol = (uint8_t)(letter - FIRST_LETTER);    \
        if (symbol >= ALPHABET_SIZE || length == MAX_LENGTH)  \
            return refusal;                                   \
        symbols[length++] = symbol;                           \
    }
