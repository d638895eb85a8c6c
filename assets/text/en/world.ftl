### Worlds, which are sceneries. A name goes under a small picture: about 12 letters.

choose = World
locked = Win “{ $chapter }” to open this world.
still-locked = { $world }, locked
classic = River Hills
orchard = Orchard
festival = Lanterns
garden = Garden
pond = Lily Pond
peaks = Peaks
tides = Tides
wind = Dunes
dragon-gate = Dragon Gate
frozen-lake = Frozen Lake
harbour = Harbour
treasury = Treasury
firecrackers = New Year
forest = Forest
whirlpools = Whirlpools
palace = Palace
