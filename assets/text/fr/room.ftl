online = Jouer en ligne
about = Affrontez jusqu’à cinq amis, où qu’ils soient. Créez un salon et envoyez-leur son lien. Aucun compte n’est requis.
new = Créer un salon
join = Rejoindre un salon
link-or-code = Lien ou code du salon
no-site = Les salons sont hébergés par le site du jeu. Indiquez son adresse, ou suivez le lien d’un ami.
bad-code = « { $code } » n’est pas un code de salon. Un code compte 4 à 32 lettres et chiffres.
title = Salon
joining = Connexion au salon…
invite = Invitez des amis
scan = Scannez le code ou envoyez le lien.
only-here = Ce lien ne marche que sur cet ordinateur. Pour inviter d’autres joueurs, ouvrez le jeu à l’adresse réseau de cet ordinateur.
send-link = Envoyer le lien
racers = Joueurs
host = Hôte
you = Vous
you-host = Vous · hôte
away = Reconnexion…
computer = Ordinateur
free-seat = Place libre
watchers =
    { $count ->
        [one] { $count } autre personne regarde.
       *[other] { $count } autres personnes regardent.
    }
you-watch = Les six places sont prises : vous suivrez la course.
next-race = Prochaine course
full-board = Plateau plein
own-level = Mon niveau
level-tiles =
    { $count ->
        [one] { $name } · { $count } tuile
       *[other] { $name } · { $count } tuiles
    }
items-on = Avec bonus
items-off = Sans bonus
start = Lancer la course
dealing = Distribution des tuiles…
wait-for-host = L’hôte lance la prochaine course.
wait-for-others = D’autres sont encore en course.
watch = Regarder la course
choose-level = Choisir un niveau
open-file = Ouvrir un fichier de niveau
no-levels = Les niveaux créés ou ouverts apparaissent ici.
alone = Il faut être deux pour une course. Invitez un ami ou ajoutez un rival virtuel.
level-too-large = Ce niveau est trop grand pour un salon, qui accepte au plus { $cells } cases et { $size } Ko.
no-photos = Les photos ne sont pas envoyées au salon : ce niveau aura les images habituelles.
unproven = Aucune donne gagnable à coup sûr n’a été trouvée pour ce niveau. Choisissez-en un autre.
reconnecting = Connexion perdue. Reconnexion…
finish-alone = Salon fermé. Vous pouvez finir en solo.
not-in = Vous n’êtes pas dans le salon
try-again = Réessayer
no-server = Aucun serveur de salons ne répond sur { $site }. Les salons demandent une connexion et un site équipé de lianliankan-server. Le reste du jeu fonctionne sans.
untrusted = Cet ordinateur ne fait pas confiance au certificat de { $site } : le jeu ne s’est pas connecté.
server-gone = Le serveur ne répond plus depuis une minute, et votre place n’est plus réservée.
other-version = Le serveur utilise une autre version du jeu. Rechargez la page ou mettez le jeu à jour.
misunderstood = Le serveur n’a pas pu suivre les coups de cette partie et a coupé la connexion.
full = Ce salon est complet.
server-full = Le serveur n’a plus de place pour un autre salon. Réessayez dans quelques minutes.
replaced = Votre place est utilisée dans une autre fenêtre.
idle = Le salon a fermé, car personne n’y jouait depuis une demi-heure.
stopping = Le serveur est en cours d’arrêt.
