"""What the games share. It knows no game and no host."""
