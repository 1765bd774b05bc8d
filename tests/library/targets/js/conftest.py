import json
import subprocess

import pytest

from wordkiln.library.targets.js.node import has_node


@pytest.fixture
def in_node(tmp_path):
    """Gives the value of an expression, which may use the module `words` and the value `given`."""
    if not has_node():
        pytest.skip("node is not on PATH")

    def evaluate(module, expression, given=None):
        script = f"""
            import {{ readFileSync }} from "node:fs";
            import * as words from {json.dumps(module.as_uri())};
            const given = JSON.parse(readFileSync(0, "utf8"));
            console.log(JSON.stringify({expression}));"""
        ran = subprocess.run(
            ["node", "--input-type=module", "-e", script],
            input=json.dumps(given).encode(),
            capture_output=True,
        )
        assert not ran.returncode, ran.stderr.decode()[-2000:]
        return json.loads(ran.stdout)

    return evaluate
