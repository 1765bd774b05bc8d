/* A program that uses all of the C API, under the default prefix and under another. */
#include <stdio.h>

#include "pets.h"
#include "words.h"

#if WORDS_COUNT < 1 || WORDS_MAX_BYTES < 1
#error the preprocessor must be able to read the sizes
#endif

static bool (*const get)(words_index_t, char *) = words_get;
static bool (*const contains)(const char *) = words_contains;

int main(void)
{
    char word[WORDS_MAX_BYTES + 1], pet[PETS_MAX_BYTES + 1];
    pets_index_t last_pet = PETS_COUNT - 1;
    printf("%d words of up to %d bytes\n", (int)WORDS_COUNT, (int)WORDS_MAX_BYTES);
    for (words_index_t index = 0; index < WORDS_COUNT; index++)
        if (get(index, word) && contains(word))
            printf("gets and contains %s\n", word);
    if (!get(WORDS_COUNT, word))
        puts("gets nothing past the end");
    if (!contains("") && !contains("kil") && !contains("KILN") && !contains("cat"))
        puts("contains nothing else");
    if (pets_get(last_pet, pet) && pets_contains(pet))
        printf("the other library has %s\n", pet);
    return 0;
}
