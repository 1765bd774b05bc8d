description: Shortest tours. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  mazes:
    description: The mazes to solve, each `arcade`, a path, or `{file, name, tunnels}`.
    type: array
    default: [arcade]
    items:
      oneOf:
        - type: string
          minLength: 1
        - type: object
          additionalProperties: false
          required: [file]
          properties:
            file:
              description: A path, or `arcade`.
              type: string
              minLength: 1
            name:
              description: Its folder under `results/pacman/`. Null takes the file's stem.
              type: [string, "null"]
              default: null
            tunnels:
              description: Whether a step off one edge comes in at the opposite edge.
              type: boolean
              default: true
  budget:
    description: The most work to spend on each tour, in units of about a second.
    type: number
    exclusiveMinimum: 0
    maximum: 1000000
    default: 60
# Its part of config.yaml, which docs/generate.py writes.
starter: |
  pacman:
    mazes: [arcade] # or paths, or {file: ..., name: ..., tunnels: false}
    budget: 60 # the work allowed for each tour, in units of about a second
