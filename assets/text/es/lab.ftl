about-link = La búsqueda que usa el juego. A* expande el estado abierto de menor F = G + H + C: pasos dados, distancia restante y giros hechos. BFS avanza giro a giro. Pinta muros y arrastra las fichas. Señala o toca una casilla para ver sus estados; un segundo toque la pinta. Esta pestaña usa hasta 60×60 casillas.
about-route = Dos algoritmos buscan el camino más corto en la misma cuadrícula. Pinta muros, arrastra los extremos y mira cuál trabaja menos.
about-waypoints = Los puntos en las esquinas de los muros se unen por línea de visión, y A* busca entre ellos. Arrastra el objetivo y el agente vuelve a planificar.
about-crowd = Dos agentes no pueden compartir ni intercambiar casillas. Prioridad resuelve cada choque cuando surge; LaCAM planifica para todos a la vez y soporta grandes multitudes. Arrastra cualquier inicio o meta.
about-maze = Tres algoritmos genéticos hacen evolucionar 60 rutas cada uno en el mismo laberinto, y Bob sigue la mejor de uno de ellos. Cuando un obstáculo bloquea la mejor ruta de un algoritmo, la tabla cuenta las generaciones hasta que vuelve a tener una libre, de como mucho 1,2 veces la más corta. Los obstáculos nunca cierran el único paso. Pinta un muro en el camino de Bob.
cell = Fila { $row }, columna { $col }: { $what }
cell-free = libre
cell-wall = muro
cell-carried = moviendo un extremo
count-length = Longitud
count-expanded = Expandidos
count-time = Tiempo
count-turns = Giros
count-points = Puntos
count-plans = Planes
count-step = Paso
count-home = En la meta
count-cost = Costo total
count-ratio = Costo relativo
count-generation = Generación
count-changes = Cambios
count-best = Mejor ruta
count-arrivals = Llegadas
count-no_path = no hay
count-blocked = bloqueada
crowd-priority = Prioridad
crowd-lacam = LaCAM
crowd-too_many = Demasiados agentes: el límite en este mapa es { $limit }
crowd-shared_start = Los agentes { $one } y { $other } tienen el mismo inicio
crowd-shared_goal = Los agentes { $one } y { $other } tienen la misma meta
crowd-unreachable = Los muros separan al agente { $one } de su meta
crowd-impossible = No hay plan posible: los agentes no pueden cruzarse
crowd-gave_up = El planificador se rindió, aunque quizá haya un plan
crowd-title = { $planner } · agentes: { $walkers }
crowd-planning = Planificando. Esfuerzo usado: { $percent } % del permitido.
crowd-improving = Mejorando el plan…
crowd-solved = Plan listo. Reprodúcelo para verlos caminar.
done = Listo
file-line = línea { $line }: { $cause }
file-too_big = el archivo supera el límite de { $limit } MiB
file-expected = se esperaba "{ $expected }", pero se encontró "{ $found }"
file-ended = se esperaba "{ $expected }", pero el archivo termina
file-number = "{ $found }" no es un número entero a partir de 0
file = { $file }: { $cause }
key-start = Inicio
key-goal = Meta
key-open = Abierto
key-closed = Cerrado
key-open_from_goal = Abierto, desde la meta
key-closed_from_goal = Cerrado, desde la meta
key-path = Camino más corto
key-turns_0 = Recto
key-turns_1 = 1 giro
key-turns_2 = 2 giros
key-turns_more = Demasiados
key-walker = Agente
key-target = Objetivo
key-sight = Línea de visión
key-route = Ruta
key-waits = Quién espera a quién
key-obstacle = Obstáculo
key-population = Población
key-best = Mejor ruta
key-home = Casa
key-latest = Recién expandido
keys = Teclas
keys-tab = Elegir pestaña
keys-move = Mover el cursor
keys-paint = Pintar o tomar un extremo
keys-run = Reproducir o pausar
keys-step = Paso atrás, adelante
keys-jump = Al inicio, al final
keys-speed = Más lento, más rápido
keys-zoom = Alejar, acercar
keys-open = Abrir un mapa
keys-pointer = Arrastra para pintar muros, o desde un muro para borrarlos. Amplía con la rueda o pellizcando; desplaza con el botón derecho o dos dedos.
link-astar = A*, por menor F
link-bfs = BFS, por giros
map-side = { $name } es { $found }, pero debe ser un número entero entre 1 y el límite de { $limit }
map-symbol = casilla desconocida "{ $symbol }" en la columna { $column }; las libres son . G S y las bloqueadas, @ O T W
map-row_width =
    { $found ->
        [one] el tamaño no coincide: esta fila tiene { $found } casilla, pero el ancho es { $width }
       *[other] el tamaño no coincide: esta fila tiene { $found } casillas, pero el ancho es { $width }
    }
map-missing_rows =
    { $found ->
        [one] el tamaño no coincide: el mapa termina tras { $found } fila, pero el alto es { $height }
       *[other] el tamaño no coincide: el mapa termina tras { $found } filas, pero el alto es { $height }
    }
map-extra_rows = el tamaño no coincide: el mapa tiene más filas que su alto de { $height }
map-opened = { $width }×{ $height } casillas
map-cropped = se muestran las { $cols }×{ $rows } casillas centrales de { $width }×{ $height }. Los comandos del laboratorio usan el mapa entero.
maze-bounce = Rebote
maze-periodic = Periódico
maze-jitter = Errático
maze-standard = Estándar
maze-standard-what = Cruza rutas y conserva la mejor
maze-niche = Nicho
maze-niche-what = Además guarda la mejor de cada vía
maze-immune = Inmune
maze-immune-what = Además recicla la ruta bloqueada
maze-title = Bob vuelve a casa
maze-plot = Mejor costo por generación
maze-results = A tiempo en 5, 20 y 100 generaciones
maze-blocks = Bloqueos
maze-setting_out = Bob espera las primeras rutas.
maze-walking = Bob sigue la mejor ruta del algoritmo { $algorithm }.
maze-obstructed = Un obstáculo corta la mejor ruta ({ $algorithm }). Bob avanza hasta donde puede.
maze-walled_in = Los muros no dejan a Bob volver a casa. Borra uno.
option-search = Búsqueda
option-bidirectional = Bidireccional
option-jumps = Saltos
option-diagonals = Pasos en diagonal
option-pace = Casillas por segundo
option-turning = Grados por segundo
option-planner = Planificador
option-walkers = Agentes
option-motion = Obstáculos
option-guide = Bob sigue a
option-grid = Nueva cuadrícula
option-clear = Vacía
option-open = Abrir mapa
option-size = Tamaño
option-poor-ties = Mal desempate en A*
option-my-grid = Mi cuadrícula
options = Opciones
preset-bars = Barras
preset-random = Al azar
preset-rooms = Salas
preset-maze = Labe{"\u00AD"}rinto
route-astar = A*
route-astar_poor_ties = A*, mal desempate
route-bidirectional = A* bidireccional
route-jump_points = Puntos de salto
route-waypoints = Puntos de paso
route-too_many_points = Demasiadas esquinas para usar puntos de paso
route-searching = Buscando el camino más corto.
route-found = Ambos hallaron el camino más corto. Las cifras indican cuánto trabajó cada uno.
route-no_path = Los muros no dejan camino a la meta.
route-chasing = Arrastra el objetivo y el agente vuelve a planificar.
scenario-fields = una consulta tiene 9 campos (grupo, mapa, ancho, alto, x e y de inicio, x e y de meta, longitud), pero esta tiene { $found }
scenario-size = el tamaño no coincide: la consulta es para un mapa de ancho { $width } y alto { $height }, pero el mapa tiene ancho { $map_width } y alto { $map_height }
scenario-length = la longitud "{ $found }" no es un número
scenario-outside =
    { $end ->
        [start] el inicio (x { $x }, y { $y }) está fuera del mapa
       *[goal] la meta (x { $x }, y { $y }) está fuera del mapa
    }
scenario-on_wall =
    { $end ->
        [start] el inicio (x { $x }, y { $y }) está sobre un muro
       *[goal] la meta (x { $x }, y { $y }) está sobre un muro
    }
tab-link = Línea
tab-route = Ruta
tab-crowd = Multitud
tab-maze = Labe{"\u00AD"}rinto
unit-micros = { $value } µs
unit-millis = { $value } ms
x-ray = Rayos X
x-ray-pick = Elige dos fichas iguales para ver la búsqueda entre ellas.
x-ray-pick-second = Ahora elige una ficha igual.
x-ray-about = Aquí no se quitan fichas. Ver una búsqueda cuenta como ayuda.
x-ray-about-astar = A* siempre expande el estado abierto de menor F. G son los pasos dados; H, la distancia restante; C, los giros hechos. Cada casilla muestra su menor F. Toca o señala una para ver sus estados.
x-ray-about-bfs = La búsqueda en anchura avanza giro a giro: primero a las casillas en línea recta con la ficha, luego a las alineadas con esas. Cada casilla muestra cuántos giros hacen falta para llegar.
x-ray-hidden = Los rayos X no ven una ficha oculta.
x-ray-next-pair = Probar otra pareja
x-ray-f = total
x-ray-g = pasos
x-ray-h = faltan
x-ray-c = giros
x-ray-sum = F { $f } es G { $g } (pasos dados), más H { $h } (los que faltan), más C { $c } (giros).
x-ray-step = Expandidos: { $step } de { $steps }. Estados abiertos: { $open }.
x-ray-astar-end = Expandidos: { $steps }. { $outcome }
x-ray-bfs-start = BFS parte de la primera ficha.
x-ray-layer = Giros: { $turns }. Casillas nuevas alcanzadas con ellos: { $cells }.
x-ray-bfs-end = Expandidos: { $expanded }. { $outcome }
x-ray-linked = Unidas. Giros: { $turns }, pasos: { $length }.
x-ray-boxed-in = No se unen: la ficha marcada en rojo no tiene casillas libres al lado.
x-ray-too-many-turns =
    { $turns ->
        [one] No se unen: el camino más recto necesita { $turns } giro, y el máximo es dos.
       *[other] No se unen: el camino más recto necesita { $turns } giros, y el máximo es dos.
    }
x-ray-no-path = No se unen: no hay camino, por mucho que gire.
x-ray-open-list = Lista abierta, por orden de expansión
x-ray-cell = Casilla
x-ray-more = y { $count } más
x-ray-nothing-open = No hay nada abierto
x-ray-unreached = A* no ha pasado por aquí
x-ray-blocked = Esa ficha aún no se puede elegir.
crowd-finished = Todos han llegado a su meta. Pasos: { $steps }.
crowd-figures = El coste total suma el tiempo de todos. La razón lo compara con andar a solas: 1.00 significa que nadie se retrasó.
maze-arrived = Bob llegó a casa. Ahora vuelve a salir de la entrada.
maze-figures = La tabla cuenta cuántas veces un obstáculo cortó la mejor ruta y cuántas se halló a tiempo otra corta y libre. La gráfica muestra el coste de la mejor ruta: cuanto menor, mejor.
