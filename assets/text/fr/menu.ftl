play = Jouer
continue = Continuer
quick-options = Options de partie rapide
daily-new = { $date } · nouveau
daily-done = { $date } · réussi
daily-open = Le défi du jour vous attend.
daily-play = Jouer le défi du jour
daily-again = Le rejouer
daily-past = Tous les jours passés sont jouables, mais seul un défi gagné le jour même compte pour la série.
earlier = Mois précédent
later = Mois suivant
weekdays = Lu Ma Me Je Ve Sa Di
date = { day-number } { month-name } { $year }
day-and-month = { day-number } { month-short }
month-and-year = { month-name } { $year }
day-number =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
statistics = Statistiques
statistics-overall = Toutes les parties
statistics-wins = Plateaux vidés
statistics-points = Points
statistics-time = Temps de jeu
statistics-duration = { $hours } h { $minutes } min
statistics-combo = Meilleur combo
statistics-levels = Niveaux gagnés
statistics-stars = Étoiles
statistics-runs = Défis du jour et marathon
statistics-streak = Série, en jours
statistics-longest-streak = Meilleure série
statistics-dailies = Défis gagnés
statistics-marathon = Meilleur marathon
statistics-best-times = Meilleurs temps en partie rapide
