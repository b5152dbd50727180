"""What is asked of a club, and the results of any room."""
