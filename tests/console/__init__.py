"""A package, so that its tests share one classroom and one browser."""
