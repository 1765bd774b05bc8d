/* The words keep the numbers that they had in the file. */
bool words_get(words_index_t index, char *out)
{
    return index < WORDS_COUNT && get_in_codec_order(number_in_codec(index), out);
}
