"""Where a new game's seed comes from."""

import datetime
import random


def fresh_seed() -> int:
    return random.randrange(1_000_000)


def daily_seed() -> int:
    """Today's date in UTC, so that everyone has the same game at the same time."""
    return int(datetime.datetime.now(datetime.UTC).strftime("%Y%m%d"))
