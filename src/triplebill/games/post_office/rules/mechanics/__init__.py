"""What each device does. Every one works on the army just as it does on the players."""
