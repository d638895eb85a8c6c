clock = Limpe o tabuleiro antes que o tempo acabe. Na pausa, o relógio para.
slide = Após cada jogada, as peças deslizam no sentido da seta.
time-left = Tempo restante: { $time }.
hints-left = Dicas restantes: { $count }.
shuffles-left = Embaralhadas restantes: { $count }.
slid = Peças que deslizaram: { $count }.
stars = Estrelas: { $count } de 3.
counts-as-help = conta como ajuda
