"""What a lesson can be: each activity has a folder."""
