"""Fetch avr8js, Uri Shaked's AVR simulator, with npm, and join its modules into one script."""

import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.progress import log

VERSION = "0.21.1"
SHA256 = "febfe96e73a840cdb6cc6e583433af2badb8c85421f38545cf5d802802ed35e8"
MODULES = "package/dist/cjs/"

# The modules are CommonJS and have distinct file names, so a few lines stand in for a bundler.
LOADER = """const avr8js = (() => {
  const loaded = {};
  const require = (path) => {
    const name = path.split("/").pop();
    if (!loaded[name]) modules[name]((loaded[name] = {}));
    return loaded[name];
  };
  const modules = {%s};
  return require("index");
})();
"""


def avr8js_script() -> str:
    """JavaScript that defines `avr8js`, under its licence."""
    (package,) = cached(f"avr8js-{VERSION}", _fetch).glob("*.tgz")
    with tarfile.open(package) as archive:
        files = {
            member.name: stream.read().decode()
            for member in archive
            if (stream := archive.extractfile(member))
        }
    modules = "".join(
        f"\n{json.dumps(Path(name).stem)}: (exports) => {{\n{source}\n}},"
        for name, source in sorted(files.items())
        if name.startswith(MODULES) and name.endswith(".js") and "/utils/" not in name
    )
    return f"/* avr8js {VERSION}\n\n{files['package/LICENSE']}*/\n{LOADER % modules}"


def _fetch(folder: Path) -> None:
    if not shutil.which("npm"):
        raise UserError(
            "play.html needs npm, once, to fetch avr8js. Install Node.js, on Debian or Ubuntu "
            "with: sudo apt-get install npm"
        )
    log.info("Fetching avr8js %s into the cache", VERSION)
    quiet = ["--ignore-scripts", "--no-update-notifier", "--loglevel=error"]
    result = subprocess.run(
        ["npm", "pack", f"avr8js@{VERSION}", *quiet], cwd=folder, capture_output=True, text=True
    )
    if result.returncode:
        log.debug("%s", result.stderr)
        cause = result.stderr.strip().partition("\n")[0]
        raise UserError(f"npm cannot fetch avr8js {VERSION} ({cause}). Check the network.")
    found = [hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.glob("*.tgz")]
    if found != [SHA256]:
        raise UserError(
            f"The avr8js {VERSION} that npm fetched does not have sha256 {SHA256}. "
            "Check which registry npm uses, with: npm config get registry"
        )
