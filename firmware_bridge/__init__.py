"""The MQTT protocol between Prata and a robot head, and the drivers for heads."""
