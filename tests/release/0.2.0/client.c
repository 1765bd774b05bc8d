/* A program that uses what this release added to the C API. */
#include <stdio.h>

#include "pets.h"
#include "words.h"

#if PETS_TAME_COUNT < 1
#error the preprocessor must be able to read the size of a subset
#endif

static bool (*const find)(const char *, words_index_t *) = words_find;
static bool (*const has_prefix)(const char *) = words_has_prefix;
static void (*const start)(words_cursor_t *, const char *) = words_start;
static bool (*const next)(words_cursor_t *, char *) = words_next;

int main(void)
{
    char word[WORDS_MAX_BYTES + 1], pet[PETS_MAX_BYTES + 1];
    words_index_t index;
    words_cursor_t cursor, copy;
    if (find("kiln", &index) && words_get(index, word))
        printf("finds the number of %s\n", word);
    if (!find("kil", &index))
        puts("finds no number for a prefix");
    if (has_prefix("") && has_prefix("kil") && has_prefix("kiln") && !has_prefix("kilns"))
        puts("knows its prefixes");
    for (start(&cursor, ""); next(&cursor, word);)
        printf("walks over %s\n", word);
    start(&cursor, "k");
    copy = cursor;
    if (next(&cursor, word) && !next(&cursor, word) && next(&copy, word))
        printf("a copied cursor gives %s\n", word);
    if (pets_tame_get(0, pet) && pets_tame_contains(pet))
        printf("the subset has %s\n", pet);
    if (!pets_tame_get(PETS_TAME_COUNT, pet) && !pets_tame_contains("kiln"))
        puts("the subset has nothing else");
    return 0;
}
