clock = Videz le plateau avant la fin du temps. Le chrono s’arrête pendant la pause.
slide = Après chaque coup, les tuiles glissent dans le sens de la flèche.
time-left = Temps restant : { $time }.
hints-left = Indices restants : { $count }.
shuffles-left = Mélanges restants : { $count }.
slid = Tuiles déplacées : { $count }.
stars = Étoiles : { $count } sur 3.
counts-as-help = compte comme aide
