verbatim = { $text }
on = activé
off = désactivé
less = moins
more = plus
back = Retour
ok = OK
playhead-reset = Revenir au début
playhead-step-back = Reculer d’un pas
playhead-run = Lancer
playhead-pause = Pause
playhead-step = Avancer d’un pas
playhead-finish = Aller à la fin
playhead-speed = ×{ $speed }
cancel = Annuler
link-copied = Lien copié. Envoyez-le à un ami.
code-copied = Code copié. Un ami peut le coller dans son jeu.
no-clipboard = Rien n’a été copié : le presse-papiers est inaccessible.
nothing-to-paste = Le presse-papiers ne contient pas de texte.
no-such-index = { $file } : il n’y a pas de niveau { $index }. Le fichier en contient { $count }, en comptant à partir de 0.
in-file = { $file } : { $cause }
unreadable = Impossible de lire { $file } : { $cause }
unwritable = Impossible d’écrire { $file } : { $cause }
file-missing = ce fichier ou dossier n’existe pas.
file-forbidden = vous n’avez pas l’autorisation.
file-full = le disque est plein.
file-folder = c’est un dossier.
file-silent = il ne répond pas.
file-refused = le système a refusé.
url-loading = Chargement de { $file }…
url-missing = { $file } est introuvable : le serveur a répondu { $status }.
url-refused = L’accès à { $file } est refusé : le serveur a répondu { $status }.
url-broken = Impossible de charger { $file } : son serveur a un problème ({ $status }). Réessayez plus tard.
url-silent =
    { $seconds ->
        [one] { $file } n’est pas arrivé en { $seconds } seconde. Rechargez pour réessayer.
       *[other] { $file } n’est pas arrivé en { $seconds } secondes. Rechargez pour réessayer.
    }
url-unreachable = { $file } est inaccessible. Vérifiez la connexion et l’adresse. Un fichier d’un autre site ne se charge que si ce site l’autorise (CORS).
file-unreadable = Impossible de lire { $file }. Si c’est un dossier, ouvrez-le et déposez ici ses fichiers.
files-too-large = Ces fichiers dépassent { $limit } Mio au total. Ouvrez-en moins à la fois.
copy-by-hand = Copiez ce lien pour le partager
licences = Licences
licences-about = Le jeu utilise ces œuvres, sous ces conditions.
licences-loading = Chargement…
licences-unavailable = Impossible de charger les licences. Vérifiez la connexion, puis rouvrez-les.
bad-parameter = Dans l’adresse, { $name } doit être un entier positif ou nul, et non « { $value } ».
saved = { $file } enregistré
nothing-opened = Rien n’a été ouvert.
nothing-saved = Aucun fichier enregistré.
no-open-dialog = Rien n’a été ouvert. Vous pouvez aussi déposer un fichier ici ou indiquer son chemin en ligne de commande.
no-save-dialog = Aucun fichier enregistré. Si aucune fenêtre n’est apparue, installez xdg-desktop-portal ou zenity.
game-name = Lianliankan
tagline = Chaque donne a sa solution.
continue = Continuer : { $title }
campaign = Campagne
stars =
    { $earned ->
        [one] { $earned } étoile sur { $all }
       *[other] { $earned } étoiles sur { $all }
    }
quick = Partie rapide
daily = Défi du jour
streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
marathon = Marathon
marathon-about = Un chrono, des étapes sans fin
levels = Mes niveaux
lab = Labo
open = Ouvrir
open-folder = Ouvrir un dossier
open-link = Coller un lien
paste-link = Collez un lien ou un code
no-levels = Les niveaux ouverts ou enregistrés apparaissent ici.
examples = Exemples
pack-about =
    { $count ->
        [one] { $count } niveau, { pack-won }
       *[other] { $count } niveaux, { pack-won }
    }
pack-won =
    { $won ->
        [one] { $won } gagné
       *[other] { $won } gagnés
    }
remove = Retirer
remove-question = Retirer « { $name } » de Mes niveaux ? Son fichier, s’il en a un, sera conservé.
best = Record : { $results }
with-help = { $text } (avec aide)
no-best = Pas encore gagné
size = Taille
difficulty = Difficulté
easy = Facile
normal = Normal
hard = Difficile
shift = Glissement
shift-none = Aucun
shift-down = Vers le bas
shift-up = Vers le haut
shift-left = Vers la gauche
shift-right = Vers la droite
shift-out-x = Vers les côtés
shift-in-x = Depuis les côtés
shift-out-y = Vers le haut et le bas
shift-in-y = Depuis le haut et le bas
clock = Chrono
timed = Avec chrono
untimed = Sans chrono
start = Jouer
settings = Réglages
language = Langue
language-name = Français
language-unavailable = Impossible de charger la langue { $language }. Vérifiez la connexion, puis choisissez-la à nouveau.
theme = Thème
dark = Sombre
light = Clair
tiles = Tuiles
pictures = Images
mahjong = Mah-jong
letters = Lettres
reduced-motion = Réduire les animations
sound = Son
volume = Effets
music = Musique
mute = Couper le son
sound-on = Son activé
sound-off = Son coupé
in-play = En jeu
relaxed = Zen : nouvelles parties sans chrono
highlight-kind = Surligner les tuiles du type choisi
open-pairs = Afficher le nombre de paires libres
auto-shuffle = Mélanger en cas de blocage
warn-lost = Prévenir dès qu’un coup fait perdre
progress = Progression, niveaux et réglages
export = Exporter
import = Importer
help = Aide
help-rule-title = Comment jouer
help-rule = Choisissez deux tuiles identiques. Elles disparaissent si un trait à deux virages au plus les relie par des cases vides ou en contournant le plateau. Retirez toutes les tuiles pour gagner.
help-aids-title = Besoin d’un coup de pouce ?
help-aids = Chaque donne et chaque mélange ont une solution, mais un mauvais coup peut tout gâcher. Un indice est un coup gagnant prouvé ; faute de preuve, il le signale et reste gratuit. Les rayons X, dans la pause, montrent la recherche pour n’importe quelle paire, et comptent alors comme une aide.
help-score-title = Score et étoiles
help-score = Une paire vaut { $pair } points, multipliés par votre combo : il monte à chaque paire reliée dans les { $seconds } secondes suivant la précédente, jusqu’à ×{ $most }. Une victoire ajoute { $second } points par seconde restante. Trois étoiles sans aide, deux avec { $help } aides au plus. Indices, mélanges, annulations et rayons X comptent comme des aides.
help-keys-title = Clavier
help-key-move = Déplacer le curseur ou le focus
help-key-pick = Choisir une tuile, valider
help-key-tab = Bouton suivant
help-key-hint = Indice
help-key-shuffle = Mélanger
help-key-undo = Annuler, rétablir
help-key-x-ray = Rayons X
help-key-x-ray-steps = Rayons X : pas à pas, BFS, paire
help-key-turn = Faire pivoter le plateau
help-key-zoom = Zoomer sur un grand plateau
help-key-pause = Pause, retour
help-key-mute = Couper le son
help-key-full-screen = Plein écran
help-credits-title = Crédits
help-credits = Images de Twemoji, par Twitter et d’autres contributeurs (CC BY 4.0), avec ajout d’un contour. Polices : Noto Sans (SIL Open Font License 1.1) et Droid Sans Fallback (Apache 2.0).
