"""Art, sounds and help pages."""
