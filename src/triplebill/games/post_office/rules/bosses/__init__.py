"""The bosses: their mind, their shields, their signature attacks and their arenas."""
