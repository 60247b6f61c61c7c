"""The gallery, where the player chooses faces, a back and a table."""
