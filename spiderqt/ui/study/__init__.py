"""What the solver, which sees every card, can show the player."""
