"""Build a program with Debian's SDCC, and run it on ucsim's model of the Game Boy's processor."""

import os
import re
import subprocess

from wordkiln.core.tools.debian import unpack

ANSWERS = 0xC800
MAX_STEPS = 300_000_000
# Each word that `get` gives, then a digit for whether it is found, and one for a near miss.
PROGRAM = """#include <string.h>
#include "words.h"

static const words_index_t indexes[] = {%s};
__at(%d) char answers[1024];

void main(void)
{
    char *answer = answers;
    for (uint8_t turn = 0; turn < sizeof indexes / sizeof *indexes; turn++) {
        char word[WORDS_MAX_BYTES + 2];
        words_get(indexes[turn], word);
        strcpy(answer, word);
        answer += strlen(word);
        *answer++ = '0' + words_contains(word);
        *answer++ = '0' + words_contains(strcat(word, "a"));
    }
    *answer = 0;
}
"""


def run_on_game_boy(library, indexes, folder, flags=()):
    root = unpack("sdcc", "sdcc-libraries", "sdcc-ucsim")
    environment = os.environ | {
        "PATH": f"{root}/usr/bin:{os.environ['PATH']}",
        "LD_LIBRARY_PATH": ":".join(map(str, root.glob("usr/lib/*-linux-*"))),
    }

    def run(*command):
        ran = subprocess.run(
            command, cwd=folder, env=environment, input="", capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    library.write(folder)
    (folder / "main.c").write_text(PROGRAM % (",".join(map(str, indexes)), ANSWERS))
    run("sdcc", "-msm83", *flags, "-c", "words.c")
    run("sdcc", "-msm83", "main.c", "words.rel")
    end = re.search(r"(\w+) +_exit\b", (folder / "main.map").read_text())[1]
    dump = f"dump /b xram {ANSWERS} {ANSWERS + 1023} >out"
    commands = [f"break 0x{end}", f"step {MAX_STEPS}", dump, "quit"]
    run("sz80", "-tLR35902", *(f"-e{command}" for command in commands), "main.ihx")
    return (folder / "out").read_bytes().partition(b"\0")[0].decode(errors="replace")
