"""Written when the golden games are recorded."""

RULES_ID = "af18ac7a"
