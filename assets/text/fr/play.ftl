board = Plateau. Les flèches déplacent, Entrée choisit, F1 liste les touches.
cell = { $what }, ligne { $row }, colonne { $column }.
wall = Mur
empty = Vide
selected = Tuile choisie : { $tile }
linked =
    { $left ->
        [one] Reliées, { $points } points. Il reste { $left } tuile.
       *[other] Reliées, { $points } points. Il reste { $left } tuiles.
    }
needs-turns =
    { $turns ->
        [one] Cette paire demande { $turns } virage. Le maximum est de deux.
       *[other] Cette paire demande { $turns } virages. Le maximum est de deux.
    }
no-path = Aucun chemin ne relie encore cette paire.
hint = Indice
thinking = Calcul…
hinted = Indice : { $first } { $second }
hint-guess = Aucune victoire prouvée d’ici : cet indice est une supposition, et il est gratuit.
no-hints = Vous n’avez plus d’indices.
position-lost = Cette position est perdue.
go-back = Reculer de { $steps }
shuffle = Mélanger
shuffled = Tuiles mélangées. Ce plateau est gagnable.
no-shuffles = Vous n’avez plus de mélanges.
shuffle-cannot-help = Aucun mélange gagnable trouvé : rien n’est décompté. Annulez ou recommencez.
undo = Annuler
redo = Rétablir
undone = Annulé.
redone = Rétabli.
pause = Pause
paused = En pause
resume = Reprendre
restart = Recommencer
share = Partager
leave = Quitter
to-editor = Éditeur
stuck-title = Plus aucun coup
stuck = Aucun coup possible. Mélangez les tuiles ou annulez.
stuck-no-shuffles = Il ne reste ni coup ni mélange. Annulez ou recommencez.
won = Gagné !
new-best = Nouveau record !
time-up = Temps écoulé
score = Score
combo = Combo ×{ $times }
time = Temps
help-used = Aides
time-points = Dont { $points } pour le temps restant
three-stars = Gagnez sans aide pour avoir trois étoiles
to-beat = Score à battre : { $score }
beaten = Vous avez battu le score de { $score } !
next-level = Niveau suivant
next-stage = Étape suivante
new-deal = Autre donne
again = Rejouer
try-again = Réessayer
show-me = Solution
solution = Solution : { $move } sur { $moves }
marathon-stage = Marathon · étape { $stage }
tiles-left =
    { $count ->
        [one] { $count } tuile restante
       *[other] { $count } tuiles restantes
    }
open-pairs = Paires libres : { $count }
pinch = Zoom : pincement ou molette
x-ray = Rayons X
frozen = Cette tuile est gelée. Retirez d’abord une voisine.
locked = Cette tuile est cadenassée. Retirez d’abord toutes les clés.
thawed = Tuiles dégelées : { $count }.
turned-up = Tuiles révélées : { $count }.
crates-broken = Caisses brisées : { $count }.
unlocked = Cadenas ouverts : { $count }.
fuse = Coups restants sur la mèche : { $fuse }.
exploded-title = Boum !
exploded = Une bombe a explosé. Revenez en arrière et retirez-la plus tôt.
lost-or-shuffle = Cette position est perdue. Revenez en arrière ou mélangez.
shuffling = Mélange… Le chrono est arrêté.
dealing = Préparation d’une donne gagnable…
skipped = « { $name } » a été ignoré : { $cause }
skipped-several = { $count } niveaux ont été ignorés, à commencer par « { $name } » : { $cause }
level-gone = Ce niveau n’est plus dans Mes niveaux.
restart-question = Recommencer cette partie ? Vos coups seront perdus.
new-run = Nouvel essai
end-run-question = Terminer ce marathon et en lancer un autre ? Son score de { $score } compte pour votre record.
new-deal-question = Abandonner la partie en cours, { $title }, pour une autre donne ?
unfinished = En cours
clock-relaxed = Chrono : Zen activé dans les Réglages
place-in-set = { $number } sur { $count }
set-progress = Niveau { $number } sur { $count }
set-end = Niveau { $number } sur { $count } : c’était le dernier
campaign-end = C’était le dernier niveau de la campagne
daily-yesterday = Défi d’hier
daily-earlier =
    { $days ->
        [one] Défi d’il y a { $days } jour
       *[other] Défi d’il y a { $days } jours
    }
daily-ahead = Défi d’un jour à venir
daily-late = Un défi passé ne compte pas pour la série
time-up-with =
    { $count ->
        [one] Temps écoulé, il restait { $count } tuile
       *[other] Temps écoulé, il restait { $count } tuiles
    }
missed = Score à battre manqué : { $score }
tied = Score à battre égalé : { $score }
challenge-needs-clock = Désactivez Zen pour tenter de battre { $score }
slide-none = Les tuiles restent en place.
slide-down = Les tuiles descendent.
slide-up = Les tuiles montent.
slide-left = Les tuiles glissent à gauche.
slide-right = Les tuiles glissent à droite.
slide-out-x = Chaque demi-ligne s’écarte du milieu.
slide-in-x = Chaque demi-ligne glisse vers le milieu.
slide-out-y = Le haut monte et le bas descend.
slide-in-y = Le haut et le bas glissent vers le milieu.
slide-twist-x = Le haut glisse à gauche et le bas à droite.
slide-twist-y = La moitié gauche descend et la droite monte.
slide-out = Les tuiles glissent vers les coins.
slide-in = Les tuiles glissent vers le centre.
help-marks-title = Tuiles spéciales
help-ice = Glace : impossible à choisir avant le retrait d’une tuile voisine.
help-hidden = Face cachée : visible tant qu’elle est choisie, elle se retourne au retrait d’une tuile voisine.
help-crate = Caisse : un mur qui se brise au retrait d’une tuile voisine.
help-key = Clé : retirez-les toutes pour ouvrir les cadenas.
help-lock = Cadenas : impossible à choisir tant qu’il reste une clé.
help-bomb = Bombe : retirez-la dans le nombre de coups qu’elle affiche.
help-mahjong = Avec les tuiles de mah-jong, toutes les fleurs vont ensemble, et toutes les saisons aussi.
why = Pourquoi ?
turn = Pivoter
chapter-won = Chapitre terminé !
campaign-won = Campagne terminée !
all-of-chapter-won = { $chapter } : tous les niveaux gagnés
all-levels-won =
    { $count ->
        [one] { $count } niveau gagné. Merci d’avoir joué !
       *[other] Les { $count } niveaux sont gagnés. Merci d’avoir joué !
    }
daily-shared = Défi du jour Lianliankan, { $date }
daily-figures =
    { $score ->
        [one] { $time } · { $score } point
       *[other] { $time } · { $score } points
    }
