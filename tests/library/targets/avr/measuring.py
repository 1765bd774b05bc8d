from wordkiln.library.targets.avr.boards import ATMEGA328P
from wordkiln.library.targets.avr.rig import AvrRig
from wordkiln.library.targets.bench.measure import measure_on


def measure(library, *, mcu=ATMEGA328P, **options):
    return measure_on(AvrRig(mcu), library, **options)
