"""What is kept from one lesson to the next."""
