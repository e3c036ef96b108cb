"""Post Office: a courier has one parcel for the top floor, and the tower disagrees."""
