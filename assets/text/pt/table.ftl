one-side = “{ $side }” está sem par. Adicione o outro lado ou apague a linha.
headings = “{ $front }” e “{ $back }” foram lidos como cabeçalhos, então esta linha foi pulada.
columns = Uma lista de palavras usa duas destas colunas: { $columns }. Diga quais em uma linha acima da lista, como { $example }
