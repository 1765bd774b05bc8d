"""The README's two commands on a bare Debian, and the pins on arm64."""

import os
import re
import shutil
import ssl
import sys
import tomllib
from pathlib import Path

import pytest

from tests.system.sample import shell
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.system

AVR_PACKAGES = ["gcc-avr", "avr-libc", "libsimavr-dev"]
CERTIFICATES = "/etc/hosts-certificates.crt"
# The mounts and every process end with the command, since they have namespaces of their own.
ENTER = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'


def inside(root, command):
    """Of this machine's environment it gets only the way to the network."""
    environment = {name: value for name, value in os.environ.items() if "proxy" in name.lower()}
    environment |= dict.fromkeys(["SSL_CERT_FILE", "PIP_CERT"], CERTIFICATES)
    environment |= {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root"}
    apart = ("unshare", "--mount", "--pid", "--fork", "--kill-child")
    return shell(*apart, "sh", "-c", ENTER, root, "sh", "-c", command, env=environment)


@pytest.fixture(scope="module", params=["bookworm", "trixie"])
def bare_root(request, tmp_path_factory):
    """Debian 12 or 13 with Python, which is all that the README asks for."""
    if os.geteuid() or not shutil.which("debootstrap"):
        pytest.skip("it takes root and debootstrap")
    root = tmp_path_factory.mktemp(request.param)
    shell("debootstrap", "--variant=minbase", "--include=python3", request.param, root)
    shutil.copy(ssl.get_default_verify_paths().cafile, f"{root}{CERTIFICATES}")
    yield root
    shutil.rmtree(root)


@pytest.fixture
def root(bare_root, tmp_path):
    shell("cp", "--archive", bare_root, root := tmp_path / "root")
    shell("git", "clone", "--quiet", "--no-hardlinks", ROOT, root / "root/wordkiln")
    yield root
    shutil.rmtree(root)


@pytest.mark.parametrize("packages", [[], AVR_PACKAGES], ids=["bare", "avr"])
def test_the_readmes_two_commands_on_debian(root, packages):
    if packages:
        inside(root, f"apt-get update -qq && apt-get install -qq {' '.join(packages)}")
    assert "Open results/index.html" in inside(root, "cd ~/wordkiln && ./run")
    assert (root / "root/wordkiln/results/firmware.hex").stat().st_size
    tested = inside(root, "cd ~/wordkiln && ./run test")
    print(tested[-3000:])
    assert re.search(r"\d{4} passed", tested)


def test_every_compiled_pin_has_a_wheel_for_arm64(tmp_path):
    shell(
        *(Path(sys.executable).with_name("uv"), "pip", "compile", ROOT / "pyproject.toml"),
        *("--extra", "dev", "--constraints", ROOT / "envs/requirements-dev.txt", "--universal"),
        *("--python-version", "3.11", "--output-file", lock := tmp_path / "pylock.toml"),
    )
    compiled = {}
    for package in tomllib.loads(lock.read_text())["packages"]:
        wheels = " ".join(wheel["url"] for wheel in package.get("wheels", []))
        if "-any.whl" not in wheels and (pythons := pythons_served(wheels, "x86_64")):
            compiled[package["name"]] = pythons - pythons_served(wheels, "aarch64")
    assert "numpy" in compiled
    assert {name: lacking for name, lacking in compiled.items() if lacking} == {}


def pythons_served(wheels, processor):
    return set(re.findall(rf"-(cp3\d+|[\w.]*py3)-\w+-manylinux[\w.]*_{processor}\.whl", wheels))
