title = Carrera
about = Contra amigos o la máquina
computers = Rivales virtuales
start-computers = Retar a la máquina
people = Con amigos
two-players = Dos en una pantalla
resume = Continuar la carrera
board = Tablero
before = anterior
after = siguiente
items = Poderes
best-runs = Supera tu récord
no-runs = Gana un nivel y tu intento más rápido te esperará aquí como fantasma.
your-name = Tu nombre, como lo verán tus amigos
choose-name = Elige tu nombre
named = Tu nombre: { $name }
you = Tú
player = Jugador { $number }
a-friend = Un amigo
your-best = Tu récord
cat = Gato
panda = Panda
fox = Zorro
frog = Rana
penguin = Pingüino
owl = Búho
challenge-friend = Desafía a un amigo
challenged = ¡Un amigo te desafía!
challenged-by = ¡{ $name } te desafía!
ghost-result =
    { $score ->
        [one] Lo despejó en { $time }, con { $score } punto. ¿Puedes tardar menos?
       *[other] Lo despejó en { $time }, con { $score } puntos. ¿Puedes tardar menos?
    }
not-now = Ahora no
ghost-damaged = Esta partida grabada está dañada y no sirve para una carrera.
unproven = No se sabe si este tablero tiene solución, así que no sirve para una carrera.
goal = Gana quien despeje antes el tablero.
items-about =
    { $count ->
        [one] Ganas un poder por cada pareja en combo.
       *[other] Ganas un poder cada { $count } parejas en combo.
    }
keyboard-side = Táctil, o flechas y Espacio
mouse-side = Táctil o ratón
go = ¡Ya!
menu = Menú
rank = { $place }.º de { $count }
rival =
    { $count ->
        [one] { $name }, queda { $count } ficha
       *[other] { $name }, quedan { $count } fichas
    }
watching = Viendo: { $name }
stuck = Sin salida. Mezclando…
taken-back = Ninguna mezcla salvaba ese tablero, así que volvieron algunas parejas.
finished = ¡{ $name } terminó!
last-call =
    { $seconds ->
        [one] Ganó { $name }. ¡Queda { $seconds } segundo!
       *[other] Ganó { $name }. ¡Quedan { $seconds } segundos!
    }
goes-on = La carrera sigue
give-up = Rendirse
leave = Salir
item-hint = Pista
item-shuffle = Mezclar
item-free-pair = Pareja gratis
item-freeze = Congelar
item-mirror = Espejo
item-fog = Niebla
earned = Nuevo poder: { $item }.
hit = ¡{ $name } ataca: { $item }!
shielded = { $name } tenía escudo.
no-target = Ahora no se puede atacar a nadie.
you-won = ¡Ganaste!
won = Gana { $name }
best-stands = Tu récord sigue en pie
over = Fin de la carrera
still-racing =
    { $count ->
        [one] En carrera · queda { $count }
       *[other] En carrera · quedan { $count }
    }
gave-up =
    { $count ->
        [one] Abandono · { $count } ficha
       *[other] Abandono · { $count } fichas
    }
result = Puesto { $place }: { $name }, { $result }. Carreras ganadas: { $wins }. Ver de nuevo.
scores = Tus puntos: { $own }. Los del fantasma: { $other }.
rematch = Revancha
watch = Ver de nuevo
race-best = Batir tu récord
goal-boards = Gana quien despeje antes todos los tableros.
board-of = Tablero { $number } de { $count }
head-start = Ventaja
head-start-for = { $name } antes
cleared = ¡Despejado!
finished-waiting = Listo, esperando…
aiming = Pulsa un rival para apuntarle.
about-hint = Muestra una jugada ganadora.
about-shuffle = Vuelve a repartir tus fichas.
about-free-pair = Quita una pareja por ti.
about-freeze = Detiene un momento a un rival.
about-mirror = Voltea el tablero de un rival.
about-fog = Nubla el tablero de un rival.
