"""What is noted of a game as it is played: stats, splits, medals and a ghost. It changes nothing."""
