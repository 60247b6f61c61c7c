"""The Plugins dialog, and checks and previews of themes."""
