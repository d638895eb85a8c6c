one-side = „{ $side }“ hat kein Gegenstück. Ergänze die andere Seite oder lösche die Zeile.
headings = „{ $front }“ und „{ $back }“ gelten als Überschriften, daher wird diese Zeile übersprungen.
columns = Eine Wortliste braucht zwei dieser Spalten: { $columns }. Nenne sie in einer Zeile über der Liste, etwa { $example }
