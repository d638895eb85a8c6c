about-link = La recherche du jeu lui-même. A* développe l’état ouvert de plus petit F = G + H + C : pas effectués, distance restante et virages pris. BFS avance virage par virage. Peignez des murs et déplacez les tuiles. Pointez ou touchez une case pour voir ses états ; un second appui la peint. Cet onglet utilise au plus 60×60 cases.
about-route = Deux algorithmes cherchent un plus court chemin sur la même grille. Peignez des murs, déplacez les extrémités et voyez lequel travaille le moins.
about-waypoints = Les points aux angles des murs sont reliés par ligne de vue, puis explorés par A*. Déplacez la cible : l’agent refait son plan.
about-crowd = Deux agents ne peuvent ni partager ni échanger leurs cases. Priorité règle chaque collision quand elle survient ; LaCAM planifie pour tous à la fois et gère les foules denses. Déplacez un départ ou un but.
about-maze = Trois algorithmes génétiques font chacun évoluer 60 trajets dans le même labyrinthe, et Bob suit le meilleur de l’un d’eux. Quand un obstacle bloque le meilleur trajet d’un algorithme, le tableau compte les générations qu’il lui faut pour en retrouver un libre, long d’au plus 1,2 fois le plus court. Les obstacles ne ferment jamais le seul passage. Peignez un mur sur la route de Bob.
cell = Ligne { $row }, colonne { $col } : { $what }
cell-free = libre
cell-wall = mur
cell-carried = déplacement d’une extrémité
count-length = Longueur
count-expanded = Développés
count-time = Temps
count-turns = Virages
count-points = Jalons
count-plans = Plans
count-step = Pas
count-home = Au but
count-cost = Coût total
count-ratio = Coût relatif
count-generation = Génération
count-changes = Modifs
count-best = Meilleur
count-arrivals = Arrivées
count-no_path = aucun
count-blocked = bloqué
crowd-priority = Priorité
crowd-lacam = LaCAM
crowd-too_many = Trop d’agents : la limite sur cette carte est de { $limit }
crowd-shared_start = Les agents { $one } et { $other } ont le même départ
crowd-shared_goal = Les agents { $one } et { $other } ont le même but
crowd-unreachable = Des murs séparent l’agent { $one } de son but
crowd-impossible = Aucun plan n’existe : les agents ne peuvent pas se croiser
crowd-gave_up = Le planificateur renonce, mais un plan existe peut-être
crowd-title = { $planner } · agents : { $walkers }
crowd-planning = Planification : { $percent } % de l’effort permis utilisé.
crowd-improving = Amélioration du plan…
crowd-solved = Un plan est prêt. Lancez-le pour les voir marcher.
done = Terminé
file-line = ligne { $line } : { $cause }
file-too_big = le fichier dépasse la limite de { $limit } Mio
file-expected = "{ $expected }" attendu, mais "{ $found }" trouvé
file-ended = "{ $expected }" attendu, mais le fichier se termine
file-number = "{ $found }" n’est pas un entier positif ou nul
file = { $file } : { $cause }
key-start = Départ
key-goal = But
key-open = Ouvert
key-closed = Fermé
key-open_from_goal = Ouvert, côté but
key-closed_from_goal = Fermé, côté but
key-path = Plus court chemin
key-turns_0 = Tout droit
key-turns_1 = 1 virage
key-turns_2 = 2 virages
key-turns_more = Trop
key-walker = Agent
key-target = Cible
key-sight = Ligne de vue
key-route = Trajet
key-waits = Qui attend qui
key-obstacle = Obstacle
key-population = Population
key-best = Meilleur trajet
key-home = Maison
key-latest = Dernier développé
keys = Touches
keys-tab = Choisir un onglet
keys-move = Déplacer le curseur
keys-paint = Peindre, saisir une extrémité
keys-run = Lancer ou suspendre
keys-step = Reculer, avancer d’un pas
keys-jump = Au début, à la fin
keys-speed = Ralentir, accélérer
keys-zoom = Dézoomer, zoomer
keys-open = Ouvrir une carte
keys-pointer = Glissez pour peindre des murs, ou depuis un mur pour en effacer. Zoom : molette ou pincement. Déplacement : bouton droit ou deux doigts.
link-astar = A*, par F minimal
link-bfs = BFS, par virages
map-side = { $name } vaut { $found }, mais doit être un entier entre 1 et la limite de { $limit }
map-symbol = case inconnue "{ $symbol }" en colonne { $column } ; les cases libres sont . G S et les cases bloquées @ O T W
map-row_width =
    { $found ->
        [one] taille incohérente : cette ligne a { $found } case, mais la largeur est de { $width }
       *[other] taille incohérente : cette ligne a { $found } cases, mais la largeur est de { $width }
    }
map-missing_rows =
    { $found ->
        [one] taille incohérente : la carte s’arrête après { $found } ligne, mais la hauteur est de { $height }
       *[other] taille incohérente : la carte s’arrête après { $found } lignes, mais la hauteur est de { $height }
    }
map-extra_rows = taille incohérente : la carte a plus de lignes que sa hauteur de { $height }
map-opened = { $width }×{ $height } cases
map-cropped = affichage des { $cols }×{ $rows } cases centrales sur { $width }×{ $height }. Les commandes du labo utilisent toute la carte.
maze-bounce = Rebond
maze-periodic = Périodique
maze-jitter = Erratique
maze-standard = Standard
maze-standard-what = Croise des trajets, garde le meilleur
maze-niche = Niche
maze-niche-what = Garde aussi le meilleur de chaque voie
maze-immune = Immunitaire
maze-immune-what = Recycle aussi le trajet bloqué
maze-title = Bob rentre chez lui
maze-plot = Meilleur coût par génération
maze-results = À temps en 5, 20 et 100 générations
maze-blocks = Blocages
maze-setting_out = Bob attend les premiers trajets.
maze-walking = Bob suit le meilleur trajet de l’algorithme { $algorithm }.
maze-obstructed = Un obstacle coupe le meilleur trajet ({ $algorithm }). Bob avance tant qu’il peut.
maze-walled_in = Les murs empêchent Bob de rentrer. Effacez-en un.
option-search = Recherche
option-bidirectional = Deux sens
option-jumps = Sauts
option-diagonals = Diagonales permises
option-pace = Cases par seconde
option-turning = Degrés par seconde
option-planner = Planificateur
option-walkers = Agents
option-motion = Obstacles
option-guide = Bob suit
option-grid = Nouvelle grille
option-clear = Vide
option-open = Ouvrir une carte
option-size = Taille
option-poor-ties = Mauvais départage dans A*
option-my-grid = Ma grille
options = Options
preset-bars = Barres
preset-random = Aléatoire
preset-rooms = Salles
preset-maze = Dédale
route-astar = A*
route-astar_poor_ties = A*, mal départagé
route-bidirectional = A* bidirectionnel
route-jump_points = Points de saut
route-waypoints = Jalons
route-too_many_points = Trop d’angles pour poser des jalons
route-searching = Recherche d’un plus court chemin.
route-found = Les deux ont trouvé un plus court chemin. Les chiffres montrent le travail de chacun.
route-no_path = Les murs ne laissent aucun chemin vers le but.
route-chasing = Déplacez la cible : l’agent refait son plan.
scenario-fields = une requête a 9 champs (groupe, carte, largeur, hauteur, x et y du départ, x et y du but, longueur), mais celle-ci en a { $found }
scenario-size = taille incohérente : la requête vise une carte de largeur { $width } et de hauteur { $height }, mais la carte a une largeur de { $map_width } et une hauteur de { $map_height }
scenario-length = la longueur "{ $found }" n’est pas un nombre
scenario-outside =
    { $end ->
        [start] le départ (x { $x }, y { $y }) est hors de la carte
       *[goal] le but (x { $x }, y { $y }) est hors de la carte
    }
scenario-on_wall =
    { $end ->
        [start] le départ (x { $x }, y { $y }) est sur un mur
       *[goal] le but (x { $x }, y { $y }) est sur un mur
    }
tab-link = Liaison
tab-route = Trajet
tab-crowd = Foule
tab-maze = Dédale
unit-micros = { $value } µs
unit-millis = { $value } ms
x-ray = Rayons X
x-ray-pick = Choisissez deux tuiles identiques pour voir la recherche.
x-ray-pick-second = Choisissez maintenant une tuile identique.
x-ray-about = Aucune tuile n’est retirée ici. Voir une recherche compte comme une aide.
x-ray-about-astar = A* développe toujours l’état ouvert de plus petit F. G compte les pas effectués, H la distance restante et C les virages pris. Chaque case affiche son plus petit F. Touchez ou pointez une case pour voir ses états.
x-ray-about-bfs = Le parcours en largeur avance virage par virage : d’abord les cases alignées avec la tuile, puis celles alignées avec ces dernières. Chaque case affiche le nombre de virages pour l’atteindre.
x-ray-hidden = Les rayons X ne voient pas une face cachée.
x-ray-next-pair = Autre paire
x-ray-f = total
x-ray-g = pas
x-ray-h = reste
x-ray-c = virages
x-ray-sum = F { $f }, c’est G { $g } (pas effectués), plus H { $h } (reste), plus C { $c } (virages).
x-ray-step = Développés : { $step } sur { $steps }. États ouverts : { $open }.
x-ray-astar-end = Développés : { $steps }. { $outcome }
x-ray-bfs-start = BFS part de la première tuile.
x-ray-layer = Virages : { $turns }. Nouvelles cases ainsi atteintes : { $cells }.
x-ray-bfs-end = Développés : { $expanded }. { $outcome }
x-ray-linked = Reliées. Virages : { $turns }, pas : { $length }.
x-ray-boxed-in = Pas de liaison : la tuile cerclée de rouge n’a aucune case libre à côté.
x-ray-too-many-turns =
    { $turns ->
        [one] Pas de liaison : il faut au moins { $turns } virage, et le maximum est de deux.
       *[other] Pas de liaison : il faut au moins { $turns } virages, et le maximum est de deux.
    }
x-ray-no-path = Pas de liaison : aucun chemin, même avec plus de virages.
x-ray-open-list = Liste ouverte, dans l’ordre de traitement
x-ray-cell = Case
x-ray-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
x-ray-nothing-open = Aucun état ouvert
x-ray-unreached = A* n’est pas passé ici
x-ray-blocked = Cette tuile ne peut pas encore être choisie.
crowd-finished = Tout le monde est arrivé. Pas : { $steps }.
crowd-figures = Le coût total additionne le temps de chacun. Le rapport le compare à une marche en solitaire : à 1.00, personne n’a été retardé.
maze-arrived = Bob est rentré. Il repart maintenant de l’entrée.
maze-figures = Le tableau compte les fois où un obstacle a barré le meilleur trajet, et celles où un trajet court et libre a été retrouvé à temps. La courbe montre son coût : plus il est bas, mieux c’est.
