title = Course
about = Contre des amis ou l’ordinateur
computers = Rivaux virtuels
start-computers = Défier l’ordinateur
people = Entre amis
two-players = À deux sur un écran
resume = Reprendre la course
board = Plateau
before = précédent
after = suivant
items = Bonus
best-runs = Battez votre record
no-runs = Gagnez un niveau : le fantôme de votre meilleur temps vous attendra ici.
your-name = Votre nom, tel que vos amis le verront
choose-name = Choisir votre nom
named = Votre nom : { $name }
you = Vous
player = Joueur { $number }
a-friend = Un ami
your-best = Votre record
cat = Chat
panda = Panda
fox = Renard
frog = Grenouille
penguin = Manchot
owl = Hibou
challenge-friend = Défiez un ami
challenged = Un ami vous défie !
challenged-by = { $name } vous défie !
ghost-result =
    { $score ->
        [one] Plateau vidé en { $time }, pour { $score } point. Irez-vous plus vite ?
       *[other] Plateau vidé en { $time }, pour { $score } points. Irez-vous plus vite ?
    }
not-now = Plus tard
ghost-damaged = Cette partie enregistrée est endommagée : impossible de la défier.
unproven = On ignore si ce plateau est gagnable : impossible d’y faire la course.
goal = Le premier à vider le plateau gagne.
items-about =
    { $count ->
        [one] Un bonus à chaque paire en combo.
       *[other] Un bonus toutes les { $count } paires en combo.
    }
keyboard-side = Tactile, ou flèches et Espace
mouse-side = Tactile, ou souris
go = Partez !
menu = Menu
rank =
    { $place ->
        [1] 1er sur { $count }
       *[other] { $place }e sur { $count }
    }
rival =
    { $count ->
        [one] { $name }, il reste { $count } tuile
       *[other] { $name }, il reste { $count } tuiles
    }
watching = Vous suivez { $name }
stuck = Sans issue. Mélange…
taken-back = Aucun mélange ne sauvait ce plateau : quelques paires sont revenues.
finished = { $name } a terminé !
last-call =
    { $seconds ->
        [one] { $name } a gagné. Plus que { $seconds } seconde !
       *[other] { $name } a gagné. Plus que { $seconds } secondes !
    }
goes-on = La course continue
give-up = Abandonner
leave = Quitter
item-hint = Indice
item-shuffle = Mélanger
item-free-pair = Joker
item-freeze = Gel
item-mirror = Miroir
item-fog = Brume
earned = Nouveau bonus : { $item }.
hit = { $name } attaque : { $item } !
shielded = { $name } avait un bouclier.
no-target = Personne à attaquer pour l’instant.
you-won = Victoire !
won = { $name } gagne
best-stands = Votre record tient toujours
over = Course terminée
still-racing = En course · reste { $count }
gave-up = Abandon · reste { $count }
result = Place { $place } : { $name }, { $result }. Courses gagnées : { $wins }. Revoir.
scores = Votre score : { $own }. Celui du fantôme : { $other }.
rematch = Revanche
watch = Revoir
race-best = Battre le record
goal-boards = Le premier à vider tous les plateaux gagne.
board-of = Plateau { $number } sur { $count }
head-start = Avance
head-start-for = { $name } d’abord
cleared = Terminé !
finished-waiting = Terminé, en attente…
aiming = Touchez un rival pour le viser.
about-hint = Montre un coup gagnant.
about-shuffle = Redistribue vos tuiles.
about-free-pair = Retire une paire pour vous.
about-freeze = Bloque un rival un instant.
about-mirror = Retourne le plateau d’un rival.
about-fog = Embrume le plateau d’un rival.
