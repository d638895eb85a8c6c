one-side = A «{ $side }» le falta su pareja. Añade el otro lado o borra la línea.
headings = «{ $front }» y «{ $back }» se toman por encabezados, así que se omite esta fila.
columns = Una lista de palabras usa dos de estas columnas: { $columns }. Indícalas en una línea sobre la lista, como { $example }
