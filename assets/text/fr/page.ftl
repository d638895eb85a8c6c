loading = Chargement
no-webgl = Ce jeu a besoin de WebGL, absent ou désactivé dans ce navigateur.
not-loaded = Impossible de charger le jeu. Vérifiez la connexion, puis rechargez la page.
no-script = Ce jeu a besoin de JavaScript.
too-old = Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, ou ouvrez la page dans un plus récent.
