"""How Post Office looks and sounds. `office.OfficeView` is the way in."""
