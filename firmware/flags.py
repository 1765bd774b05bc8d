"""What the games need beyond a platform's own settings, where platformio.ini has no key."""

import sys
from pathlib import Path

from SCons.Script import DefaultEnvironment

# Jump tables would hide part of the control flow from the stack check.
CODE_FLAGS = ["-mrelax", "-fno-jump-tables"]
# src/hardware/start.S replaces avr-libc's start-up file, which would also say where RAM begins.
START_FLAGS = ["-nostartfiles", "-Wl,--section-start=.data=0x800100"]

env = DefaultEnvironment()
if not Path(env["PROJECT_DIR"], "lib/words").is_dir():
    sys.exit(
        "This folder has the games' sources, but no words. Run `wordkiln run firmware`, "
        "and then use the project in results/firmware/project."
    )
env.Append(
    ASPPFLAGS=["-mrelax"],
    CCFLAGS=[*CODE_FLAGS, "-Wextra"],
    CPPPATH=["$PROJECT_SRC_DIR"],
    LINKFLAGS=[*CODE_FLAGS, *START_FLAGS, "-Wl,-Map=.pio/firmware.map"],
)
# Several versions of AVRDUDE may be installed, and only the platform knows which one it runs.
platform = env.PioPlatform()
if "tool-avrdude" in platform.packages and (avrdude := platform.get_package_dir("tool-avrdude")):
    env.Replace(AVRDUDE_CONF=str(Path(avrdude, "avrdude.conf")))


def without_link_time_optimisation(env, source):
    return env.Object(source, CCFLAGS=[*env["CCFLAGS"], "-fno-lto"])


# The decoder must stay the very code that was checked and timed.
env.AddBuildMiddleware(without_link_time_optimisation, "*words.c")
