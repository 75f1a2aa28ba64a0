"""The project folder and the user's decisions."""
