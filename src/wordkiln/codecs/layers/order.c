/* The words keep the numbers that they had in the file. ORDER gives the codec's number for each. */

typedef struct {
    flash_t next;
    uint8_t bits; /* those not yet read, highest first, then a 1 that marks their end */
} order_reader_t;

#define ORDER_NO_BITS 0x80

/* Puts `count` more bits below those of a number. */
static NOINLINE words_index_t read_order_bits(order_reader_t *reader, words_index_t number,
                                              uint8_t count)
{
    uint8_t bits = reader->bits;
    for (; count; count--) {
        uint8_t unread = bits;
        bits <<= 1;
        if (!bits) {
            unread = FLASH_U8(reader->next);
            reader->next++;
            bits = (uint8_t)(unread << 1 | 1);
        }
        number <<= 1;
        if (unread & 0x80)
            number++;
    }
    reader->bits = bits;
    return number;
}

#ifdef ORDER_ITEM_BITS
/* ORDER is those numbers themselves. */
static words_index_t number_in_codec(words_index_t index)
{
    /* Eight items fill a whole number of bytes. */
    uint8_t odd_bits = (uint8_t)(index % 8 * ORDER_ITEM_BITS);
    flash_offset_t start = (flash_offset_t)(index / 8) * ORDER_ITEM_BITS + odd_bits / 8;
    order_reader_t reader = {START_OF(ORDER) + start, ORDER_NO_BITS};
    read_order_bits(&reader, 0, odd_bits % 8);
    return read_order_bits(&reader, 0, ORDER_ITEM_BITS);
}
#else
/* An exponential Golomb code: each opening zero makes the number a bit longer. */
static NOINLINE words_index_t read_order_number(order_reader_t *reader, uint8_t least_bits)
{
    uint8_t count = least_bits;
    while (!read_order_bits(reader, 0, 1))
        count++;
    return (words_index_t)(read_order_bits(reader, 1, count) - ((words_index_t)1 << least_bits));
}

/* ORDER is runs of numbers that go up by one. Each starts a jump from the end of the last run, or
   of the one before that, so that it is cheap to come back from a word that is out of place. */
static words_index_t number_in_codec(words_index_t index)
{
    order_reader_t reader = {START_OF(ORDER), ORDER_NO_BITS};
    words_index_t last_end = 0;
#if ORDER_BLOCKS > 1
    words_index_t block = 1;
    while (block < ORDER_BLOCKS && FLASH_ITEM(ORDER_FIRSTS, block) <= index)
        block++;
    reader.next += FLASH_ITEM(ORDER_STARTS, block - 1);
    last_end = (words_index_t)FLASH_ITEM(ORDER_FIRSTS, block - 1);
    index -= last_end;
#endif
    for (words_index_t earlier_end = last_end;;) {
        words_index_t start = read_order_bits(&reader, 0, 1) ? earlier_end : last_end;
        words_index_t jump = read_order_number(&reader, ORDER_JUMP_BITS);
        if (jump && read_order_bits(&reader, 0, 1))
            start -= jump;
        else
            start += jump;
        words_index_t length = read_order_number(&reader, ORDER_LENGTH_BITS) + 1;
        if (index < length)
            return start + index;
        index -= length;
        earlier_end = last_end;
        last_end = start + length;
    }
}
#endif

bool words_get(words_index_t index, char *out)
{
    return index < WORDS_COUNT && get_in_codec_order(number_in_codec(index), out);
}
