/* Front coding with Huffman codes. Each word is made from the one before: DROP so many letters,
   raise the next by a STEP, then read TAIL letters to the end. Letters count from 1; 0 ends a word.

   Each of the three is read with the code that its context picks from CODE_FOR_CONTEXT. A context
   is two nearby letters and the place in the word. A stride of 0 leaves that one out. */

#define CONTEXT(kind, near, far, place)                                                        \
    (START_OF(CODE_FOR_CONTEXT) + kind##_FIRST_CONTEXT + (size_t)(near) * kind##_NEAR_STRIDE + \
     (far) * kind##_FAR_STRIDE + (place) * kind##_PLACE_STRIDE)
#define MARGIN 2 /* zeros before the word, as the context of its first letters */
#define NO_BITS 0x80

typedef struct {
    flash_t stream;
    uint8_t bits; /* those not yet read, highest first, then a 1 that marks their end */
    uint8_t length;
    uint8_t text[MARGIN + MAX_LENGTH + 1];
} cursor_t;

/* A code lists, for 0 bits, 1 bit and so on, how many values have that length, then the values. */
#if defined(__SDCC_sm83) && CODE_START_BYTES <= 2 && !defined(WORDKILN_PORTABLE)
/* For the Game Boy, where SDCC's own code takes five times as long. In the steps of the C below,
   hl is `code`, b is `rank`, c is `bits` and de is `count`. `cursor` waits on the stack. */
static uint8_t read_value(cursor_t *cursor, flash_t context) __naked __sdcccall(1)
{
    (void)cursor, (void)context;
    __asm__("ld a, (bc)\n ld l, a\n ld h, #0\n ld bc, #_CODE_STARTS");
#if CODE_START_BYTES == 2
    __asm__("add hl, hl\n add hl, bc\n ld a, (hl+)\n ld h, (hl)\n ld l, a");
#else
    __asm__("add hl, bc\n ld l, (hl)\n ld h, #0");
#endif
    __asm__("ld bc, #_CODES\n add hl, bc\n"
            "push de\n inc de\n inc de\n ld a, (de)\n ld c, a\n xor a, a\n ld d, a\n"
            /* The next length. A carry brings each bit into the rank. */
            "1$: adc a, a\n ld b, a\n ld e, (hl)\n inc hl\n sub a, e\n jr c, 2$\n"
            "add hl, de\n sla c\n jr nz, 1$\n"
            /* The next byte, with the 1 that ended the last to mark its end. */
            "ld b, a\n ld e, l\n ld d, h\n pop hl\n push hl\n push de\n"
            "ld a, (hl+)\n ld e, a\n ld d, (hl)\n ld a, (de)\n inc de\n"
            "ld (hl), d\n dec hl\n ld (hl), e\n"
            "pop hl\n ld d, #0\n rla\n ld c, a\n ld a, b\n jr 1$\n"
            "2$: ld e, b\n add hl, de\n ld a, (hl)\n pop hl\n inc hl\n inc hl\n ld (hl), c\n ret");
}
#else
static NOINLINE uint8_t read_value(cursor_t *cursor, flash_t context)
{
    flash_t code = START_OF(CODES) + FLASH_ITEM(CODE_STARTS, FLASH_U8(context));
    uint8_t bits = cursor->bits, rank = 0, count;
    while (rank >= (count = FLASH_U8(code++))) {
        code += count;
        rank = (uint8_t)((rank - count) << 1);
        uint8_t unread = bits;
        bits <<= 1;
        if (!bits) {
            unread = FLASH_U8(cursor->stream++);
            bits = (uint8_t)(unread << 1 | 1);
        }
        if (unread & 0x80)
            rank++;
    }
    cursor->bits = bits;
    return FLASH_U8(code + rank);
}
#endif

static NOINLINE void read_tail(cursor_t *cursor, uint8_t place)
{
    uint8_t *letter = cursor->text + MARGIN + place;
    for (; place < MAX_LENGTH; place++, letter++) {
        *letter = read_value(cursor, CONTEXT(TAIL, letter[-1], letter[-2], place));
        if (MIN_LENGTH != MAX_LENGTH && !*letter)
            break;
    }
    if (MIN_LENGTH != MAX_LENGTH)
        cursor->length = place;
}

static INLINE void first_word(cursor_t *cursor, flash_t block)
{
    cursor->stream = block;
    cursor->bits = NO_BITS;
    cursor->text[0] = cursor->text[1] = cursor->text[MARGIN + MAX_LENGTH] = 0;
    read_tail(cursor, 0);
}

static NOINLINE void next_word(cursor_t *cursor)
{
    uint8_t place = LENGTH_OF_WORD(cursor->length);
    uint8_t *letter = cursor->text + MARGIN + place;
    uint8_t dropped = read_value(cursor, CONTEXT(DROP, letter[-1], letter[-2], place));
    place -= dropped;
    letter -= dropped;
    *letter += read_value(cursor, CONTEXT(STEP, letter[0], letter[-1], place));
    read_tail(cursor, place + 1);
}

static NOINLINE int8_t compare(const cursor_t *cursor, const uint8_t *key)
{
    const uint8_t *text = cursor->text + MARGIN;
    uint8_t letter;
    int8_t difference;
    do {
        letter = *text++;
        difference = (int8_t)(letter - *key++);
    } while (!difference && letter);
    return difference;
}

static INLINE uint8_t write_symbols(const cursor_t *cursor, uint8_t *symbols)
{
    uint8_t length = LENGTH_OF_WORD(cursor->length);
    const uint8_t *text = cursor->text + MARGIN;
    for (uint8_t left = length; left; left--)
        *symbols++ = *text++ - 1;
    return length;
}

static INLINE void make_key(uint8_t *symbols, uint8_t length)
{
    do
        ++*symbols++;
    while (--length);
    *symbols = 0;
}
