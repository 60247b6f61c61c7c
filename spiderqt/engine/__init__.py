"""The rules of Spider, free of Qt."""
