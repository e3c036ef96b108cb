"""Opening, saving and recovering levels, so that no work is lost."""
