"""The buttons and dialogs that screens are made of."""
