$schema: https://json-schema.org/draft/2020-12/schema
description: wordkiln's settings. Each stage adds its own schema, under its name.
type: object
additionalProperties: false
properties:
  scowl_path:
    description: Your own SCOWL folder or tarball. With null, wordkiln finds or fetches 2020.12.07.
    type: [string, "null"]
    minLength: 1
    default: null
  pathvars:
    description: "Other folders for `results` and `logs`, as in {results: out}. Snakemake's own key."
    type: object
    propertyNames: {pattern: "^[a-z][a-z0-9_]*$"}
    additionalProperties: {type: string, minLength: 1, pattern: "^[^{}]*$"}
# Its part of config.yaml, which docs/generate.py writes.
starter: |
  # Every setting, at its default. Delete what you do not change; docs/configuration.md says more.
  # Set a stage to null to turn it off, as in `ruzzle: null`.

  # Your own SCOWL folder or tarball. With null, wordkiln finds or fetches version 2020.12.07.
  scowl_path: null
