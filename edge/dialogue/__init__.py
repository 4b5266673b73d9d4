"""The pure core: events with times go in, actions come out."""
