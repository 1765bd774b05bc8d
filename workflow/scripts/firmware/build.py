"""Build the game's hex, and check that it fits the board."""

import json

from wordkiln.codecs.store import read_encoding
from wordkiln.core.progress import log
from wordkiln.dictionaries.settings import read_lists
from wordkiln.embed.choose import check_speed
from wordkiln.handheld.anagram.game import Anagram, never_to_show
from wordkiln.handheld.build import build_firmware, checked_hex, size_report
from wordkiln.handheld.settings import remedies_for_build
from wordkiln.handheld.tables import TRIMMED
from wordkiln.handheld.trimming import trim_to_board
from wordkiln.pipeline.job import Job, run
from wordkiln.words.filter import Filter
from wordkiln.words.language import NO_LANGUAGE, read_language
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    board, kit, codec = job.params.board, job.params.kit, job.params.codec
    max_lookup_ms = job.params.max_lookup_ms
    language = next(map(read_language, job.inputs("language")), NO_LANGUAGE)
    exclude = read_lists(job.inputs("exclude"), job.params.exclude_options)
    game = Anagram(never_to_show(Filter(**job.params.filter, language=language), exclude))
    with remedies_for_build(codec):
        if job.params.fit == "trim":
            rows = DICTIONARY.read_rows(job.input("dictionary"))
            firmware, dropped = trim_to_board(game, rows, board, kit, codec, max_lookup_ms)
        else:
            encoding = read_encoding(job.input("encoding"))
            check_speed(encoding, codec, max_lookup_ms)
            firmware, dropped = build_firmware(game, encoding, kit), []
        hex_text = checked_hex(firmware, board)

    job.output("hex").write_text(hex_text)
    sizes = size_report(firmware, board)
    job.output("sizes").write_text(json.dumps(sizes, indent=2) + "\n")
    TRIMMED.write_rows(job.output("dropped"), dropped)
    summary = "{words:,} words in {flash_bytes:,} of {flash_limit:,} B of flash".format(**sizes)
    trimmed = f"; the {len(dropped):,} dropped are in {TRIMMED.path}" if dropped else ""
    log.info("firmware.hex: %s%s", summary, trimmed)


run(main)
