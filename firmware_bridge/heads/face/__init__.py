"""A face in a browser, so that a tablet is enough for a head."""
