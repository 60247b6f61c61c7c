"""The dialogs. Each is imported when first opened, which keeps the launch quick."""
