play = Jugar
continue = Continuar
quick-options = Opciones de partida rápida
daily-new = { $date } · nuevo
daily-done = { $date } · hecho
daily-open = El reto de hoy te espera.
daily-play = Jugar el reto de hoy
daily-again = Jugar otra vez
daily-past = Puedes jugar cualquier día pasado, pero solo cuentan para la racha los retos ganados en su día.
earlier = Mes anterior
later = Mes siguiente
weekdays = Lu Ma Mi Ju Vi Sá Do
date = { $day } de { month-name } de { $year }
day-and-month = { $day } { month-short }
month-and-year = { month-name } de { $year }
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
statistics = Estadísticas
statistics-overall = Todas las partidas
statistics-wins = Tableros despejados
statistics-points = Puntos
statistics-time = Tiempo de juego
statistics-duration = { $hours } h { $minutes } min
statistics-combo = Mejor combo
statistics-levels = Niveles ganados
statistics-stars = Estrellas
statistics-runs = Retos diarios y maratón
statistics-streak = Racha, en días
statistics-longest-streak = Mejor racha
statistics-dailies = Retos ganados
statistics-marathon = Mejor maratón
statistics-best-times = Mejores tiempos en partida rápida
