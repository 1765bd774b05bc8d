/* Hangman: what each command does, in a round and between rounds. */
#include "common/game.h"

#include "common/order.h"
#include "common/record.h"
#include "common/text.h"
#include "controls.h"
#include "hardware.h"
#include "levels.h"
#include "picker.h"
#include "round.h"
#include "screens.h"

const uint8_t STORAGE_PAGE = 1;

static bool is_playing;
static round_t current;

static void start_round(void)
{
    level_deal(current.word);
    text_to_cells(current.word);
    round_start(&current);
    picker_start();
    show_round(&current);
    is_playing = true;
}

static void end_round(void)
{
    controls_pause(); /* so that a stray press does not take the word away unseen */
    is_playing = false;
}

static void guess(void)
{
    round_guess(&current, picker_take());
    if (round_is_won(&current)) {
        record_win();
        show_win(&current);
        end_round();
    } else if (!current.misses_left) {
        record_loss();
        show_loss(&current);
        end_round();
    } else {
        controls_ignore_double_tap(); /* which would guess the next letter too */
        show_round(&current);
    }
}

static void step_playing(command_t command)
{
    if (command == CHOOSE) {
        guess();
    } else {
        picker_move(command == FORWARD ? 1 : -1);
        show_round(&current);
    }
}

static void step_waiting(command_t command)
{
    controls_end_press();
    if (command == FORWARD) {
        start_round();
    } else {
        level_change();
        show_level(*current.word ? current.word : START_PROMPT);
    }
}

void game_start(void)
{
    show_level(START_PROMPT);
}

void game_step(uint8_t noise)
{
    order_stir(noise);
    command_t command = controls_next();
    if (command == NOTHING)
        return;
    if (is_playing)
        step_playing(command);
    else
        step_waiting(command);
}
