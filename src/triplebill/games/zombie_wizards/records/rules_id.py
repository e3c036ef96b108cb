"""Written when the golden games are recorded."""

RULES_ID = "1e7b64b5"
