"""The bundled plugins. Each module here reaches the game through the hooks alone."""
