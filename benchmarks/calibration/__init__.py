"""Find each chip's prices in its simulator. docs/internals/costs.md gives the method."""
