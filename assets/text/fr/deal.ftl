refused = Aucune donne gagnable n’a été trouvée. { $cause }
fuse = La mèche est trop courte pour toutes les bombes.
ice = Une partie de la glace ne peut pas fondre.
locks = Des cadenas empêchent de prendre une clé.
fixed-tiles = Des tuiles fixes ne peuvent pas être reliées.
walls = Des murs isolent certaines tuiles.
shape = Cette forme laisse des tuiles sans partenaire.
