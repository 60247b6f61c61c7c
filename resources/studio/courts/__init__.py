"""The twelve court figures.

They are drawn in quarter card units, all looking left. Robes and attributes have their origin
at the centre of the card; faces, hair and headgear have theirs just under the eyes.
"""
