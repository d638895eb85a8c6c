title = Pack
open = Créer un pack de niveaux
untitled = Mon pack
name = Nom du pack
about = À propos du pack
intro = Message d’accueil
outro = Message de fin
intro-short = Mot d’accueil
outro-short = Mot de la fin
no-intro = Accueillez le joueur…
no-outro = Un mot pour la fin…
too-long = Cela fait { $count } caractères, pour { $most } au plus. Raccourcissez un peu.
signature = — { $author }
world = Monde
choose-world = Choisir un monde
mixed = Selon le niveau
levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
new-level = Niveau { $number }
add-existing = Niveau existant
choose-to-add = Ajouter un niveau
added =
    { $count ->
        [one] { $count } niveau ajouté au pack.
       *[other] { $count } niveaux ajoutés au pack.
    }
move-up = Monter
move-down = Descendre
moved = « { $name } » est maintenant le niveau { $number }.
copy = Dupliquer
remove-question = Retirer « { $name } » de ce pack ?
full = Dans l’éditeur, un pack contient au plus { $most } niveaux.
not-yet = Le pack n’est pas prêt. { $why }
trouble = Niveau { $number }, « { $name } » : { $status }.
search = Rechercher
search-for = Rechercher par nom ou auteur
clear-search = Effacer la recherche
found = Résultats : { $count }.
nothing-found = Aucun nom ni auteur ne contient « { $text } ».
by-date = Plus récents
by-name = Par nom
by-unwon = À gagner d’abord
received = Reçu
received-deal = Sa donne
to-beat = Score à battre : { $score }
