"""Build firmware.hex with the options that `atmelavr` has for a project with no framework."""

from SCons.Script import Default, DefaultEnvironment

CODE_FLAGS = ["-mmcu=$BOARD_MCU", "-Os", "-flto"]

env = DefaultEnvironment()
env.Replace(CC="avr-gcc", CXX="avr-g++", AS="avr-as", PROGNAME="firmware", PROGSUFFIX=".elf")
env.Append(
    ASPPFLAGS=["-mmcu=$BOARD_MCU", "-x", "assembler-with-cpp"],
    CFLAGS=["-std=gnu11", "-fno-fat-lto-objects"],
    CCFLAGS=[*CODE_FLAGS, "-Wall", "-ffunction-sections", "-fdata-sections"],
    CPPDEFINES=[("F_CPU", "$BOARD_F_CPU")],
    LINKFLAGS=[*CODE_FLAGS, "-Wl,--gc-sections", "-fuse-linker-plugin"],
    LIBS=["m"],
)
to_hex = "avr-objcopy -O ihex -R .eeprom $SOURCE $TARGET"
Default(env.Command("$BUILD_DIR/firmware.hex", env.BuildProgram(), to_hex))
