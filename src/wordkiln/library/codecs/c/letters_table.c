/* An item of LETTERS is a letter's UTF-8, with its first byte highest. */

#if LETTER_BYTES == 1
typedef uint8_t letter_t;
#elif LETTER_BYTES == 2
typedef uint16_t letter_t;
#else
typedef uint32_t letter_t;
#endif
#define TOP_BYTE(letter) ((uint8_t)((letter) >> 8 * (LETTER_BYTES - 1)))
/* SDCC 4.2 crashes on a byte that is shifted by 8 at once. */
#define SHIFTED(letter) ((letter_t)((letter) << 4 << 4))
#define CONTINUES_LETTER(byte) (((byte) & 0xc0) == 0x80)

/* Where to decode a word that is bound for `out`. */
#define ROOM_FOR_SYMBOLS(symbols, out) uint8_t symbols[MAX_LENGTH + 1]

static INLINE void spell(const uint8_t *symbol, uint8_t length, char *out)
{
    do {
        letter_t letter = (letter_t)FLASH_ITEM(LETTERS, *symbol);
        symbol++;
        for (uint8_t left = LETTER_BYTES; left; left--, letter = SHIFTED(letter))
            if (LETTER_BYTES == 1 || TOP_BYTE(letter))
                *out++ = (char)TOP_BYTE(letter);
    } while (--length);
    *out = '\0';
}

/* Returns `refusal` for a text that is too long, or has a letter that no word has. As a function,
   even an inline one, it would make words_contains longer.
   Bad UTF-8 needs no check of its own, since it makes a number that is no letter. */
#define READ_TEXT(text, symbols, length, refusal)                                            \
    for (letter_t letter; (letter = (uint8_t)*text++) != 0;) {                               \
        while (LETTER_BYTES > 1 && CONTINUES_LETTER(*text) && !TOP_BYTE(letter))             \
            letter = SHIFTED(letter) | (uint8_t)*text++;                                     \
        uint8_t symbol = 0;                                                                  \
        flash_t known = START_OF(LETTERS);                                                   \
        for (; (letter_t)FLASH_NUMBER(known, LETTER_BYTES) != letter; known += LETTER_BYTES) \
            if (++symbol == ALPHABET_SIZE)                                                   \
                return refusal;                                                              \
        if (length == MAX_LENGTH)                                                            \
            return refusal;                                                                  \
        symbols[length++] = symbol;                                                          \
    }
