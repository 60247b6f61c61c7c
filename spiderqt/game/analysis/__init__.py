"""What can be told of a table or a plan from the cards in view. Pure functions."""
