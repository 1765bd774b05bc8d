bool words_find(const char *word, words_index_t *index)
{
    if (!find_in_codec_order(word, index))
        return false;
    *index = number_in_file(*index);
    return true;
}
