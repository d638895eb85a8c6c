refused = Keine lösbare Auslage gefunden. { $cause }
fuse = Die Lunte reicht nicht für alle Bomben.
ice = Ein Teil des Eises kann nicht schmelzen.
locks = Schlösser versperren einen Schlüssel.
fixed-tiles = Manche festen Steine finden nicht zusammen.
walls = Mauern trennen manche Steine.
shape = In dieser Form bleiben Steine ohne Partner.
