"""Written when the golden games are recorded."""

RULES_ID = "c84a7ca7"
