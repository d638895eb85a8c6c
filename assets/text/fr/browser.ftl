downloading = Téléchargement de { $file }. Si rien n’arrive, ouvrez cette page dans un navigateur, et non dans une autre appli.
long-link = Certaines messageries coupent un lien si long : envoyez le fichier. Votre ami le chargera avec « Ouvrir », dans Mes niveaux.
