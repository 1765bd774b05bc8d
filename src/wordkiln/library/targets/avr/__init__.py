"""The 8-bit AVR: its boards, compiler and simulator."""
