"""Word-list compression: size reports, and searchable C libraries for microcontrollers."""
