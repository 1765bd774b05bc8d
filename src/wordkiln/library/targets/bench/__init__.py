"""What every chip's measurements share: its compiler, a probe program, and the calls to try."""
