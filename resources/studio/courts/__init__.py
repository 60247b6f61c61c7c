"""The twelve courts, as half-length portraits.

They are drawn in thirds of a card unit, looking left; some are then reflected. A figure's origin
is the middle of the panel's top edge, and the panel reaches 135 across and 294 down from it.
Faces, hair and headgear have their origin just under the eyes.
"""
