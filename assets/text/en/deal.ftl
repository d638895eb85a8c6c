refused = No deal that can be won was found. { $cause }
fuse = The fuse is too short to reach every bomb.
ice = Some of the ice cannot melt.
locks = Locks keep a key from being taken.
fixed-tiles = Some fixed tiles cannot be paired.
walls = Walls keep some tiles apart.
shape = This shape leaves some tiles with no partner.
