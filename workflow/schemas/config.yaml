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
