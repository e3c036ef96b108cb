"""Level files: finding, reading, checking and editing them."""
