play = Spielen
continue = Weiterspielen
quick-options = Schnellspiel-Optionen
daily-new = { $date } · neu
daily-done = { $date } · gelöst
daily-open = Das heutige Rätsel wartet.
daily-play = Heutiges Rätsel spielen
daily-again = Noch mal spielen
daily-past = Du kannst jeden früheren Tag nachholen. Für die Serie zählen aber nur Rätsel, die du an ihrem Tag löst.
earlier = Voriger Monat
later = Nächster Monat
weekdays = Mo Di Mi Do Fr Sa So
date = { $day }. { month-name } { $year }
day-and-month = { $day }. { month-name }
month-and-year = { month-name } { $year }
month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
statistics = Statistik
statistics-overall = Alle Spiele
statistics-wins = Bretter abgeräumt
statistics-points = Punkte
statistics-time = Spielzeit
statistics-duration = { $hours } h { $minutes } min
statistics-combo = Beste Kombo
statistics-levels = Level gelöst
statistics-stars = Sterne
statistics-runs = Tagesrätsel und Marathon
statistics-streak = Serie in Tagen
statistics-longest-streak = Längste Serie
statistics-dailies = Rätsel gelöst
statistics-marathon = Bester Marathon
statistics-best-times = Bestzeiten im Schnellspiel
