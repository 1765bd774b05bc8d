/* Reversed deltas, after David Johnson-Davies's Conundrometer. A word is a number with
   LETTER_BITS a letter and its last letter highest. STREAM holds the gaps between the sorted
   numbers in 7-bit chunks, highest first, with the top bit set on the last. */

#define LAST_CHUNK 0x80
/* Where lengths are mixed, letters count from 1 and the zeros above them mark the end. */
#define FIRST_DIGIT (MIN_LENGTH != MAX_LENGTH)

typedef struct {
    uint8_t number[DIGITS]; /* 7 bits each, lowest first, so that a chunk adds straight to one */
    flash_t gap;
} cursor_t;

static NOINLINE void next_word(cursor_t *cursor)
{
    flash_t gap = cursor->gap;
    uint8_t chunks = 0, chunk;
    do {
        chunk = FLASH_U8(gap++);
        chunks++;
    } while (!(chunk & LAST_CHUNK));
    cursor->gap = gap--;

    uint8_t *digit = cursor->number;
    uint8_t sum = chunk - LAST_CHUNK;
    for (;;) {
        sum += *digit;
        *digit++ = sum & 0x7f;
        sum >>= 7;
        if (chunks > 1) {
            chunks--;
            sum += FLASH_U8(--gap);
        } else if (!sum) {
            return;
        }
    }
}

static INLINE void first_word(cursor_t *cursor, flash_t block)
{
    memset(cursor->number, 0, DIGITS);
    cursor->gap = block;
    next_word(cursor);
}

static NOINLINE int8_t compare(const cursor_t *cursor, const uint8_t *key)
{
    const uint8_t *digit = cursor->number + DIGITS;
    key += DIGITS;
    int8_t difference;
    do
        difference = (int8_t)(*--digit - *--key);
    while (!difference && digit != cursor->number);
    return difference;
}

/* Cuts `count` digits of `to_bits` from digits of `from_bits`, which go on as zeros after `given`.
   It works in place when the digits get wider. */
static NOINLINE void regroup(const uint8_t *from, uint8_t from_bits, uint8_t given, uint8_t *to,
                             uint8_t to_bits, uint8_t count)
{
    uint8_t source = 0, bits_left = 0;
    do {
        uint8_t digit = 0, weight = 1;
        for (uint8_t bit = to_bits; bit; bit--, bits_left--, source >>= 1, weight <<= 1) {
            if (!bits_left && given) {
                source = *from++;
                bits_left = from_bits;
                given--;
            }
            if (source & 1)
                digit |= weight;
        }
        *to++ = digit;
    } while (--count);
}

static INLINE uint8_t write_symbols(const cursor_t *cursor, uint8_t *symbols)
{
    regroup(cursor->number, 7, DIGITS, symbols, LETTER_BITS, MAX_LENGTH + FIRST_DIGIT);
    if (!FIRST_DIGIT)
        return MAX_LENGTH;
    uint8_t length = 0;
    while (symbols[length]--)
        length++;
    return length;
}

static INLINE void make_key(uint8_t *symbols, uint8_t length)
{
    for (uint8_t place = 0; place < length; place++)
        symbols[place] += FIRST_DIGIT;
    regroup(symbols, LETTER_BITS, length, symbols, 7, DIGITS);
}
