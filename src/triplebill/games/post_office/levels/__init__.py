"""The floors' files, and the code that reads, checks, edits and generates them."""
