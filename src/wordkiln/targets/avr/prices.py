"""What the decoders cost on an AVR. Tests hold these prices to the simulator.

Those of C are as avr-gcc 5.4 compiles it, with a twentieth more cycles for other versions. Those of
the neural decoder are the instructions of codecs/neural/c/decoder_avr.c added up, so the two change
together.
"""

from wordkiln.codecs.machine import (
    DeltaPrices,
    FrontCodedPrices,
    IndexPrices,
    LetterPrices,
    NeuralPrices,
    OrderPrices,
    PagePrices,
    Prices,
    RawPrices,
    Step,
)

SUM_CYCLES = 18  # the subroutine `sum`, over no rows

PRICES = Prices(
    letter_range=LetterPrices(
        code_bytes=100,
        stack_bytes=7,
        call_cycles=60,
        write_cycles=8,
        read_cycles=18,
        search_cycles=0,
    ),
    letter_table={
        width: LetterPrices(
            code_bytes=code_bytes,
            stack_bytes=11 + 2 * width,
            call_cycles=80,
            write_cycles=6 + 20 * width,
            read_cycles=10 + 16 * width,
            search_cycles=8 + 5 * width,
        )
        for width, code_bytes in {1: 170, 2: 250, 4: 300}.items()
    },
    index=IndexPrices(
        mixed_length_code_bytes=36,
        wide_index_code_bytes=160,
        scan_code_bytes=110,
        stack_bytes=10,
        division_cycles=250,
    ),
    raw=RawPrices(
        code_bytes=140,
        index_code_bytes=232,
        stack_bytes=4,
        word_cycles=6,
        compare_cycles=12,
        skip_cycles=12,
        letter_cycles=14,
    ),
    delta_reversed=DeltaPrices(
        code_bytes=434,
        index_code_bytes=116,
        stack_bytes=18,
        word_cycles=31,
        compare_cycles=22,
        clear_cycles=7,
        chunk_cycles=36,
        carry_cycles=32,
        digit_cycles=10,
        convert_cycles=150,
        convert_letter_cycles=30,
        convert_bit_cycles=15,
    ),
    front_coded=FrontCodedPrices(
        code_bytes=512,
        index_code_bytes=150,
        stack_bytes=28,
        word_cycles=44,
        compare_cycles=18,
        feature_code_bytes=8,
        value_cycles=78,
        feature_cycles=9,
        bit_cycles=25,
        copy_cycles=100,
        letter_cycles=11,
    ),
    neural=NeuralPrices(
        code_bytes=616,
        mixed_length_code_bytes=10,
        depth_code_bytes=6,
        symbols_code_bytes=70,
        symbol_cycles=12,
        least_flash_bytes=650,
        stack_bytes=40,
        step_cycles={
            Step.START: 590,
            Step.BIT: 13,
            Step.DECISION: 35,
            Step.OUTPUT_GROUP: 11 + SUM_CYCLES,
            Step.HIDDEN_GROUP: 24 + SUM_CYCLES,
            Step.ROW: 34,
            Step.CANDIDATE: 16,
            Step.RESTART: 6,
            Step.CHOSEN: 29,
            Step.COMMONER_LETTER: 10,
            Step.CHILD: 27,
            Step.INPUT: 18,
            Step.ZERO_UNIT: 9,
            Step.ACTIVE_UNIT: 14,
            Step.FLAG: 25,
            Step.LEAVE: 11,
            Step.WORD: 19,
        },
        call_cycles=60,
        probe_cycles=24,
        find_hop_cycles=9,
        get_hop_cycles=15,
        wide_get_hop_cycles=16,
        unhurried_cycles=1_600_000,
    ),
    pages=PagePrices(
        code_bytes=770,
        stack_bytes=24,
        write_cycles=450,
        read_cycles=550,
        digit_cycles=70,
        search_cycles=65,
    ),
    order=OrderPrices(
        items_code_bytes=164,
        runs_code_bytes=290,
        blocks_code_bytes=80,
        stack_bytes=16,
        call_cycles=250,
        block_cycles=36,
        run_cycles=300,
        bit_cycles=19,
        zero_cycles=36,
    ),
)
