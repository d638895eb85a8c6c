board = Tablero. Las flechas mueven, Enter elige y F1 muestra las teclas.
cell = { $what }, fila { $row }, columna { $column }.
wall = Muro
empty = Vacía
selected = Ficha elegida: { $tile }
linked =
    { $left ->
        [one] Unidas, { $points } puntos. Queda { $left } ficha.
       *[other] Unidas, { $points } puntos. Quedan { $left } fichas.
    }
needs-turns =
    { $turns ->
        [one] Esa pareja necesita { $turns } giro. El máximo es dos.
       *[other] Esa pareja necesita { $turns } giros. El máximo es dos.
    }
no-path = Aún no hay camino para esa pareja.
hint = Pista
thinking = Pensando
hinted = Pista: { $first } { $second }
hint-guess = No hay victoria segura desde aquí: esta pista es una suposición y es gratis.
no-hints = No quedan pistas.
position-lost = Desde aquí no se puede ganar.
go-back = Retroceder { $steps }
shuffle = Mezclar
shuffled = Fichas mezcladas. Este tablero tiene solución.
no-shuffles = No quedan mezclas.
shuffle-cannot-help = No se halló una mezcla con solución, así que no se gastó. Deshaz una jugada o reinicia.
undo = Deshacer
redo = Rehacer
undone = Deshecho.
redone = Rehecho.
pause = Pausa
paused = En pausa
resume = Continuar
restart = Reiniciar
share = Compartir
leave = Salir
to-editor = Editor
stuck-title = Sin jugadas
stuck = No quedan jugadas. Mezcla las fichas o deshaz una jugada.
stuck-no-shuffles = No quedan jugadas ni mezclas. Deshaz una jugada o reinicia.
won = ¡Despejado!
new-best = ¡Nuevo récord!
time-up = Se acabó el tiempo
score = Puntos
combo = Combo ×{ $times }
time = Tiempo
help-used = Ayudas
time-points = Incluye { $points } por tiempo restante
three-stars = Gana sin ayuda para lograr tres estrellas
to-beat = Puntos a superar: { $score }
beaten = ¡Superaste los { $score } puntos!
next-level = Siguiente nivel
next-stage = Siguiente etapa
new-deal = Otro reparto
again = Repetir
try-again = Reintentar
show-me = Ver solución
solution = Solución: { $move } de { $moves }
marathon-stage = Maratón · etapa { $stage }
tiles-left =
    { $count ->
        [one] Queda { $count } ficha
       *[other] Quedan { $count } fichas
    }
open-pairs = Parejas libres: { $count }
pinch = Amplía con dos dedos o la rueda
x-ray = Rayos X
frozen = Esa ficha está helada. Quita antes una vecina.
locked = Esa ficha tiene candado. Quita antes todas las llaves.
thawed = Fichas descongeladas: { $count }.
turned-up = Fichas reveladas: { $count }.
crates-broken = Cajas rotas: { $count }.
unlocked = Candados abiertos: { $count }.
fuse = Jugadas que le quedan a la mecha: { $fuse }.
exploded-title = ¡Bum!
exploded = Explotó una bomba. Retrocede y quítala antes.
lost-or-shuffle = Desde aquí no se puede ganar. Retrocede o mezcla.
shuffling = Mezclando… El reloj está parado.
dealing = Repartiendo un tablero con solución…
skipped = Se omitió «{ $name }»: { $cause }
skipped-several = Se omitieron { $count } niveles; el primero, «{ $name }»: { $cause }
level-gone = Ese nivel ya no está en Mis niveles.
restart-question = ¿Reiniciar la partida? Perderás las jugadas hechas.
new-run = Otro intento
end-run-question = ¿Terminar este maratón y empezar otro? Su puntuación de { $score } cuenta para tu récord.
new-deal-question = ¿Abandonar la partida en curso, { $title }, por otro reparto?
unfinished = En curso
clock-relaxed = Reloj: Relax está activado en Ajustes
place-in-set = { $number } de { $count }
set-progress = Nivel { $number } de { $count }
set-end = Nivel { $number } de { $count }: era el último
campaign-end = Era el último nivel de la campaña
daily-yesterday = Reto de ayer
daily-earlier =
    { $days ->
        [one] Reto de hace { $days } día
       *[other] Reto de hace { $days } días
    }
daily-ahead = Reto de un día futuro
daily-late = Un reto pasado no cuenta para la racha
time-up-with =
    { $count ->
        [one] Se acabó el tiempo a falta de { $count } ficha
       *[other] Se acabó el tiempo a falta de { $count } fichas
    }
missed = No alcanzaste los { $score } puntos
tied = Igualaste los { $score } puntos
challenge-needs-clock = Desactiva Relax para competir con { $score }
slide-none = Las fichas no se mueven.
slide-down = Las fichas caen.
slide-up = Las fichas suben.
slide-left = Las fichas van a la izquierda.
slide-right = Las fichas van a la derecha.
slide-out-x = Cada mitad de la fila se aleja del centro.
slide-in-x = Cada mitad de la fila va hacia el centro.
slide-out-y = La mitad superior sube y la inferior baja.
slide-in-y = La mitad superior baja y la inferior sube.
slide-twist-x = Arriba van a la izquierda; abajo, a la derecha.
slide-twist-y = La mitad izquierda baja y la derecha sube.
slide-out = Las fichas van a las esquinas.
slide-in = Las fichas van al centro.
help-marks-title = Fichas especiales
help-ice = Hielo: no se puede elegir hasta quitar una ficha vecina.
help-hidden = Boca abajo: muestra su cara al elegirla y queda boca arriba al quitar una ficha vecina.
help-crate = Caja: un muro que se rompe al quitar una ficha vecina.
help-key = Llave: quítalas todas para abrir los candados.
help-lock = Candado: no se puede elegir mientras quede una llave.
help-bomb = Bomba: quítala antes de agotar las jugadas que indica.
help-mahjong = Con fichas de mahjong, todas las flores se emparejan entre sí, y las estaciones también.
why = ¿Por qué?
turn = Girar
chapter-won = ¡Capítulo completado!
campaign-won = ¡Campaña completada!
all-of-chapter-won = { $chapter }: todos los niveles ganados
all-levels-won =
    { $count ->
        [one] Ganaste { $count } nivel. ¡Gracias por jugar!
       *[other] Ganaste los { $count } niveles. ¡Gracias por jugar!
    }
daily-shared = Reto diario de Lianliankan, { $date }
daily-figures =
    { $score ->
        [one] { $time } · { $score } punto
       *[other] { $time } · { $score } puntos
    }
