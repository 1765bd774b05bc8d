"""`python -m wordkiln`."""

import sys

from wordkiln.cli.main import main

if not sys.flags.safe_path:
    del sys.path[0]  # or a user's own random.py or token.py would stand in for Python's
sys.exit(main())
