"""What every spell does. Each school has one function a spell, for both sides, and `casting` lists them."""
