make = Erstellen
more = Mehr
drop = Aufgeben
drop-question = „{ $title }“ aufgeben? Die Züge gehen verloren.
