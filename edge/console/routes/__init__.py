"""The HTTP and WebSocket routes, with a module for each page."""
