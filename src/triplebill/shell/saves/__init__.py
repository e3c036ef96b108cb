"""What is kept from one start to the next: settings, high scores, saved games and crash reports."""
