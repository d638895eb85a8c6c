play = Jogar
continue = Continuar
quick-options = Opções do jogo rápido
daily-new = { $date } · novo
daily-done = { $date } · feito
daily-open = O desafio de hoje espera por você.
daily-play = Jogar o desafio de hoje
daily-again = Jogar de novo
daily-past = Dá para jogar qualquer dia passado, mas só o desafio vencido no próprio dia conta para a sequência.
earlier = Mês anterior
later = Próximo mês
weekdays = Seg Ter Qua Qui Sex Sáb Dom
date = { $day } de { month-name } de { $year }
day-and-month = { $day } de { month-short }
month-and-year = { month-name } de { $year }
month-name =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
month-short =
    { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }
statistics = Estatísticas
statistics-overall = Todas as partidas
statistics-wins = Tabuleiros limpos
statistics-points = Pontos
statistics-time = Tempo de jogo
statistics-duration = { $hours } h { $minutes } min
statistics-combo = Melhor combo
statistics-levels = Fases vencidas
statistics-stars = Estrelas
statistics-runs = Desafios diários e maratona
statistics-streak = Sequência, em dias
statistics-longest-streak = Maior sequência
statistics-dailies = Desafios vencidos
statistics-marathon = Melhor maratona
statistics-best-times = Melhores tempos no jogo rápido
