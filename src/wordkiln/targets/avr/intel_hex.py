"""Read the Intel HEX files that avr-objcopy writes."""

DATA_RECORD = 0
ERASED = b"\xff"


def flash_image(text: str) -> bytes:
    """The bytes that a programmer would write, from address 0."""
    image = bytearray()
    for line in text.split():
        record = bytes.fromhex(line.removeprefix(":"))
        if sum(record) % 256:
            raise ValueError(f"wrong checksum in the hex record {line}")
        if record[3] == DATA_RECORD:
            address, data = int.from_bytes(record[1:3]), record[4:-1]
            image = image.ljust(address, ERASED)
            image[address : address + len(data)] = data
    return bytes(image)
