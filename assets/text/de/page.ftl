loading = Wird geladen
no-webgl = Dieses Spiel braucht WebGL. In diesem Browser ist es ausgeschaltet oder fehlt.
not-loaded = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
no-script = Dieses Spiel braucht JavaScript.
too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder öffne die Seite in einem neueren.
