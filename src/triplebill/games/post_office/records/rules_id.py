"""Written when the golden games are recorded."""

RULES_ID = "75560564"
