description: Shortest tours. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  mazes:
    description: The mazes to solve, each `arcade`, `crossroads`, a path, or `{file, name, tunnels, symbols, start}`.
    type: array
    default: [arcade, crossroads]
    items:
      oneOf:
        - type: string
          minLength: 1
        - type: object
          additionalProperties: false
          required: [file]
          properties:
            file:
              description: A path, `arcade` or `crossroads`.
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
            symbols:
              description: >-
                The file's own symbols for any of `wall`, `pellet`, `energizer`, `floor`, `start`,
                `ghost` and `door`, as in `{wall: X, pellet: 0}`.
              type: object
              default: {}
              propertyNames:
                enum: [wall, pellet, energizer, floor, start, ghost, door]
              additionalProperties:
                type: string
                minLength: 1
            start:
              description: The start's row and column in the file, from 1. Null takes the `P`.
              type: [array, "null"]
              default: null
              minItems: 2
              maxItems: 2
              items:
                type: integer
                minimum: 1
  budget:
    description: The most work to spend on each tour, in units of about a second.
    type: number
    exclusiveMinimum: 0
    maximum: 1000000
    default: 60
  ghost_budget:
    description: The most work to spend on each maze's route past the ghosts, in the same units.
    type: number
    exclusiveMinimum: 0
    maximum: 1000000
    default: 30
