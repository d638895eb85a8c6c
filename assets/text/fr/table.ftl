one-side = « { $side } » n’a pas de partenaire. Ajoutez l’autre face ou supprimez la ligne.
headings = « { $front } » et « { $back } » sont pris pour des en-têtes : cette ligne est ignorée.
columns = Une liste de mots prend deux de ces colonnes : { $columns }. Indiquez-les sur une ligne au-dessus de la liste, par exemple { $example }
