refused = { $file } n’a pas été ajouté. { $cause }
listed = Image { $number } de "pictures" : { $cause }
named = L’image de { $label } dans "pictures" : { $cause }
unknown = Le jeu ne sait pas lire cette image. Enregistrez-la en JPEG ou PNG.
broken = L’image est endommagée ou tronquée.
huge-file = Le fichier est trop gros. Une image doit faire moins de { $limit } Mio.
huge-image = Avec { $width } × { $height } pixels, l’image est trop grande. La limite est de { $limit } mégapixels.
heavy = L’image dépasse { $limit } Kio. Ajoutez-la dans l’éditeur, qui la réduira.
wide = L’image fait { $width } × { $height } pixels, et la limite est de { $limit } par côté. Ajoutez-la dans l’éditeur, qui la réduira.
address = Ceci est une adresse ou un nom de fichier, or un niveau ne télécharge jamais rien. Ajoutez la photo dans l’éditeur, qui l’intégrera au niveau.
long = C’est trop long pour une tuile. Nombre maximal de caractères : { $limit }.
unseen = C’est vide, ou un caractère est invisible.
repeated = Déjà présente, elle est ignorée.
many = Il y a trop d’images. La limite est de { $limit }.
wanted = une liste d’émojis, de caractères ou de photos, comme ["🎂", "猫"]
title = Images
automatic = Automatique
chosen-count =
    { $count ->
        [one] { $count } choisie
       *[other] { $count } choisies
    }
more = Autres émojis, mots et photos
done = Terminé
undo = Annuler
clear = Vider
add-photos = Photos
type = Saisir
type-question = Saisissez ou collez des émojis ou des caractères. Séparez les mots par des espaces.
letters = Lettres sur les autres tuiles
none-yet = Choisissez des émojis, saisissez des caractères ou ajoutez vos photos.
too-few =
    { $count ->
        [one] Le jeu en ajoute { $count }, pour le type de tuile restant.
       *[other] Le jeu en ajoute { $count }, pour les types de tuiles restants.
    }
too-many =
    { $count ->
        [one] { $count } ne sert pas : le niveau a trop peu de types de tuiles.
       *[other] { $count } ne servent pas : le niveau a trop peu de types de tuiles.
    }
exact = Chaque type de tuile a son image.
none-dealt = Elles vont sur les tuiles aléatoires, et servent aussi à peindre.
fit = Juste celles-ci
full = C’est complet. La limite est de { $limit } images.
nothing-new = Elles y sont déjà.
no-glyph = Le jeu ne peut pas dessiner { $text }.
no-dialog = Aucune photo choisie. Si aucun sélecteur ne s’est ouvert, déposez des photos sur cette fenêtre.
adding = Ajout des photos…
refused-more = { $first } Autres fichiers non ajoutés : { $count }.
loading = Chargement…
not-loaded = Impossible de charger les émojis. Vérifiez la connexion.
retry = Réessayer
remove = Retirer { $what }
photo = Photo { $number }
stand-ins = Certaines images de ce niveau ne peuvent pas s’afficher : d’autres les remplacent.
group-smileys = Émoticônes
group-people = Personnes
group-nature = Animaux et nature
group-food = Plats et boissons
group-travel = Voyages et lieux
group-activities = Activités
group-objects = Objets
group-symbols = Symboles
group-flags = Drapeaux
group-letters = Lettres et chiffres
