refused = { $file } wurde nicht hinzugefügt. { $cause }
listed = Bild { $number } in "pictures": { $cause }
named = Das Bild für { $label } in "pictures": { $cause }
unknown = Das Spiel kann das nicht als Bild lesen. Speichere es als JPEG oder PNG.
broken = Das Bild ist beschädigt oder unvollständig.
huge-file = Die Datei ist zu groß. Ein Bild muss kleiner als { $limit } MiB sein.
huge-image = Mit { $width } × { $height } Pixeln ist es zu groß. Erlaubt sind { $limit } Megapixel.
heavy = Das Bild ist größer als { $limit } KiB. Füge es im Editor hinzu, der verkleinert es.
wide = Das Bild hat { $width } × { $height } Pixel, erlaubt sind { $limit } pro Seite. Füge es im Editor hinzu, der verkleinert es.
address = Das ist eine Adresse oder ein Dateiname, doch ein Level lädt nie etwas nach. Füge das Foto im Editor hinzu, dann steckt es im Level.
long = Das ist zu lang für einen Stein. Es passen höchstens { $limit } Zeichen.
unseen = Das ist leer oder enthält ein unsichtbares Zeichen.
repeated = Es ist schon dabei und wird ausgelassen.
many = Das sind zu viele Bilder. Erlaubt sind { $limit }.
wanted = eine Liste von Emojis, Zeichen oder Fotos wie ["🎂", "猫"]
title = Bilder
automatic = Automatisch
chosen-count = { $count } gewählt
more = Mehr Emojis, Wörter und Fotos
done = Fertig
undo = Rückgängig
clear = Leeren
add-photos = Fotos
type = Text
type-question = Emojis oder Zeichen eingeben oder einfügen. Wörter mit Leerzeichen trennen.
letters = Buchstaben auf übrigen Steinen
none-yet = Wähle unten Emojis, tippe Zeichen ein oder nimm eigene Fotos.
too-few =
    { $count ->
        [one] Das Spiel ergänzt { $count } für die übrige Sorte.
       *[other] Das Spiel ergänzt { $count } für die übrigen Sorten.
    }
too-many =
    { $count ->
        [one] { $count } bleibt ungenutzt: Das Level hat zu wenige Sorten.
       *[other] { $count } bleiben ungenutzt: Das Level hat zu wenige Sorten.
    }
exact = Jede Sorte hat ihr Bild.
none-dealt = Sie kommen auf Zufallssteine, und du kannst damit malen.
fit = Nur diese
full = Mehr passen nicht. Erlaubt sind { $limit } Bilder.
nothing-new = Die sind schon dabei.
no-glyph = Das Spiel kann { $text } nicht darstellen.
no-dialog = Kein Foto gewählt. Falls kein Dialog erschien, zieh Fotos in dieses Fenster.
adding = Fotos werden hinzugefügt…
refused-more = { $first } Weitere nicht hinzugefügte Dateien: { $count }.
loading = Wird geladen…
not-loaded = Die Emojis wurden nicht geladen. Prüfe die Verbindung.
retry = Noch mal
remove = { $what } entfernen
photo = Foto { $number }
stand-ins = Manche Bilder dieses Levels lassen sich nicht anzeigen und werden ersetzt.
group-smileys = Smileys
group-people = Menschen
group-nature = Tiere und Natur
group-food = Essen und Trinken
group-travel = Reisen und Orte
group-activities = Aktivitäten
group-objects = Objekte
group-symbols = Symbole
group-flags = Flaggen
group-letters = Buchstaben und Zahlen
