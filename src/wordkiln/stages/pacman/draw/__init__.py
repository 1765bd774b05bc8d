"""Pictures of a maze and its tours, as SVG."""
