"""The rooms and the predefined houses as files, and the code that reads, checks and edits them."""
