"""Builds and tests the Windows app on Linux, under Wine. See docs/building.md."""
