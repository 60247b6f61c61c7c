"""Makes the frozen app and its installers. See docs/building.md."""
