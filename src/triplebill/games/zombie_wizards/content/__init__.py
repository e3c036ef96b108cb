"""Every kind of thing in the game, each with its row in a table. None of it changes in play."""
