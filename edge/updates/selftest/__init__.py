"""Running an update's models on the device before they are put into use."""
