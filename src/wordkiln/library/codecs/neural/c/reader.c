typedef struct {
    uint8_t result;     /* BEFORE, FOUND or AFTER */
    uint8_t not_passed; /* unless AFTER, how many of the words are not before the text */
    bool starts;        /* whether the first of those is longer than the text, and starts with it */
} comparison_t;

#ifndef IN_ASSEMBLY
/* The walk that cursors share. No other call uses it, so it stays paused. */
static walker_t paused_walker UNINITIALISED;
static uint8_t paused_frames[FRAME_BYTES] UNINITIALISED;
#define IS_PAUSED true
#define PAUSED_FRAME_END paused_walker.top
#define ROW_IN_FRAME(byte) (byte)

/* Compares a text with a block's first `count` words. */
static void compare_block(flash_t block, uint8_t count, const uint8_t *text,
                          comparison_t *comparison)
{
#if ENDING_COUNT /* whose every search ends in that walk, and so may as well spare the stack */
    open_walk(&paused_walker, paused_frames, block);
    paused_walker.words_left = count;
    uint8_t result = walk_on(&paused_walker, (uint8_t *)text, COMPARING);
#else
    uint8_t result = walk(block, &count, (uint8_t *)text, COMPARING);
#endif
    comparison->not_passed = count;
    comparison->starts = result == STARTS;
    comparison->result = result == STARTS ? BEFORE : result;
}

/* Writes the last of a block's first `count` words, and pauses. With a `count` of 0 it goes on to
   the word after the one that it last wrote, to the same `text`. */
static void read_words(flash_t block, uint8_t count, uint8_t *text)
{
    if (count)
        open_walk(&paused_walker, paused_frames, block);
    paused_walker.words_left = count ? count : 1;
    walk_on(&paused_walker, text, WRITING);
}
#endif
