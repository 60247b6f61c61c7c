"""The table: where cards stand, how they look and move, and how they are handled."""
