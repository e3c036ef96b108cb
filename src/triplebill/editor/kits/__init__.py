"""What each game tells the editor."""
