"""A level being edited, and the tools that change it. Nothing here draws."""
