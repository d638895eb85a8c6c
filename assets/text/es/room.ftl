online = Jugar en línea
about = Compite con hasta cinco amigos, estén donde estén. Crea una sala y envíales el enlace. Nadie necesita cuenta.
new = Crear una sala
join = Entrar en una sala
link-or-code = Enlace o código de la sala
no-site = Las salas se alojan en el sitio web del juego. Indica su dirección o entra con el enlace de un amigo.
bad-code = «{ $code }» no es un código de sala. Un código tiene de 4 a 32 letras y cifras.
title = Sala
joining = Entrando en la sala…
invite = Invita a tus amigos
scan = Escanea el código o envía el enlace.
only-here = Este enlace solo funciona en este equipo. Para invitar a otros, abre el juego en la dirección de red de este equipo.
send-link = Enviar enlace
racers = Jugadores
host = Anfitrión
you = Tú
you-host = Tú · anfitrión
away = Reconectando…
computer = Máquina
free-seat = Puesto libre
watchers =
    { $count ->
        [one] Hay { $count } persona más mirando.
       *[other] Hay { $count } personas más mirando.
    }
you-watch = Los seis puestos están ocupados: te toca mirar.
next-race = Próxima carrera
full-board = Tablero lleno
own-level = Mi nivel
level-tiles =
    { $count ->
        [one] { $name } · { $count } ficha
       *[other] { $name } · { $count } fichas
    }
items-on = Con poderes
items-off = Sin poderes
start = Iniciar la carrera
dealing = Repartiendo las fichas…
wait-for-host = El anfitrión inicia la próxima carrera.
wait-for-others = Los demás siguen en carrera.
watch = Ver la carrera
choose-level = Elige un nivel
open-file = Abrir archivo de nivel
no-levels = Aquí aparecen los niveles que crees o abras.
alone = Hacen falta dos para una carrera. Invita a un amigo o añade un rival virtual.
level-too-large = Este nivel es demasiado grande para una sala, que admite hasta { $cells } casillas y { $size } KB.
no-photos = Las fotos no se envían a la sala, así que este nivel usará las imágenes habituales.
unproven = No se encontró un reparto de este nivel con solución segura. Elige otro.
reconnecting = Conexión perdida. Reconectando…
finish-alone = Ya no hay sala. Puedes terminar a solas.
not-in = No estás en la sala
try-again = Reintentar
no-server = Ningún servidor de salas responde en { $site }. Las salas necesitan conexión y un sitio con lianliankan-server. El resto del juego funciona sin él.
untrusted = Este equipo no confía en el certificado de { $site }, así que el juego no se conectó.
server-gone = El servidor lleva un minuto sin responder y tu puesto ya no está reservado.
other-version = El servidor usa otra versión del juego. Recarga la página o actualiza el juego.
misunderstood = El servidor no pudo seguir las jugadas de esta partida y cerró la conexión.
full = Esta sala está llena.
server-full = El servidor no tiene espacio para otra sala. Inténtalo en unos minutos.
replaced = Tu puesto se está usando en otra ventana.
idle = La sala se cerró tras media hora sin que nadie jugara.
stopping = El servidor se está apagando.
