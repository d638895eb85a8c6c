verbatim = { $text }
on = activado
off = desactivado
less = menos
more = más
back = Volver
ok = Aceptar
playhead-reset = Volver al inicio
playhead-step-back = Paso atrás
playhead-run = Reproducir
playhead-pause = Pausa
playhead-step = Paso adelante
playhead-finish = Ir al final
playhead-speed = { $speed }×
cancel = Cancelar
link-copied = Enlace copiado. Envíaselo a un amigo.
code-copied = Código copiado. Un amigo puede pegarlo en su juego.
no-clipboard = No se copió nada: no se pudo usar el portapapeles.
nothing-to-paste = No hay texto en el portapapeles.
no-such-index = { $file }: no existe el nivel { $index }. Contiene { $count }, y se cuenta desde 0.
in-file = { $file }: { $cause }
unreadable = No se puede leer { $file }: { $cause }
unwritable = No se puede escribir { $file }: { $cause }
file-missing = no existe ese archivo o carpeta.
file-forbidden = no tienes permiso.
file-full = el disco está lleno.
file-folder = es una carpeta.
file-silent = no responde.
file-refused = el sistema lo impidió.
url-loading = Cargando { $file }…
url-missing = No se encontró { $file }: el servidor respondió { $status }.
url-refused = Se denegó el acceso a { $file }: el servidor respondió { $status }.
url-broken = No se pudo cargar { $file }: su servidor tiene un problema ({ $status }). Inténtalo más tarde.
url-silent =
    { $seconds ->
        [one] { $file } no llegó en { $seconds } segundo. Recarga para reintentar.
       *[other] { $file } no llegó en { $seconds } segundos. Recarga para reintentar.
    }
url-unreachable = No se pudo acceder a { $file }. Revisa la conexión y la dirección. Un archivo de otro sitio solo se carga si ese sitio lo permite (CORS).
file-unreadable = No se puede leer { $file }. Si es una carpeta, ábrela y arrastra aquí sus archivos.
files-too-large = Esos archivos suman más de { $limit } MiB. Abre menos a la vez.
copy-by-hand = Copia este enlace para compartirlo
licences = Licencias
licences-about = El juego usa estas obras, con estas condiciones.
licences-loading = Cargando…
licences-unavailable = No se pudieron cargar las licencias. Revisa la conexión y vuelve a abrirlas.
bad-parameter = En la dirección, { $name } debe ser un número entero a partir de 0, no «{ $value }».
saved = Se guardó { $file }
nothing-opened = No se abrió nada.
nothing-saved = No se guardó ningún archivo.
no-open-dialog = No se abrió nada. También puedes arrastrar un archivo aquí o indicar su ruta en la línea de comandos.
no-save-dialog = No se guardó ningún archivo. Si no apareció ninguna ventana, instala xdg-desktop-portal o zenity.
game-name = Lianliankan
tagline = Siempre hay solución.
continue = Continuar: { $title }
campaign = Campaña
stars =
    { $all ->
        [one] { $earned } de { $all } estrella
       *[other] { $earned } de { $all } estrellas
    }
quick = Partida rápida
daily = Reto diario
streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
marathon = Maratón
marathon-about = Un reloj, tableros sin fin
levels = Mis niveles
lab = Laboratorio
open = Abrir nivel
open-folder = Abrir carpeta
open-link = Pegar enlace
paste-link = Pega un enlace o un código
no-levels = Aquí aparecen los niveles que abras o guardes.
examples = Ejemplos
pack-about =
    { $count ->
        [one] { $count } nivel, { pack-won }
       *[other] { $count } niveles, { pack-won }
    }
pack-won =
    { $won ->
        [one] { $won } ganado
       *[other] { $won } ganados
    }
remove = Quitar
remove-question = ¿Quitar «{ $name }» de Mis niveles? Si tiene un archivo, se conservará.
best = Récord: { $results }
with-help = { $text } (con ayuda)
no-best = Aún sin ganar
size = Tamaño
difficulty = Dificultad
easy = Fácil
normal = Normal
hard = Difícil
shift = Deslizamiento
shift-none = Ninguno
shift-down = Abajo
shift-up = Arriba
shift-left = Izquierda
shift-right = Derecha
shift-out-x = Hacia los lados
shift-in-x = Desde los lados
shift-out-y = Hacia arriba y abajo
shift-in-y = Desde arriba y abajo
clock = Reloj
timed = Con reloj
untimed = Sin reloj
start = Jugar
settings = Ajustes
language = Idioma
language-name = Español
language-unavailable = No se pudo cargar el idioma { $language }. Revisa la conexión y vuelve a elegirlo.
theme = Tema
dark = Oscuro
light = Claro
tiles = Fichas
pictures = Imágenes
mahjong = Mahjong
letters = Letras
reduced-motion = Reducir animaciones
sound = Sonido
volume = Efectos
music = Música
mute = Silenciar
sound-on = Sonido activado
sound-off = Sonido desactivado
in-play = Durante la partida
relaxed = Relax: partidas nuevas sin reloj
highlight-kind = Resaltar las fichas del tipo elegido
open-pairs = Mostrar cuántas parejas hay libres
auto-shuffle = Mezclar si no quedan jugadas
warn-lost = Avisar si una jugada hace perder
progress = Progreso, niveles y ajustes
export = Exportar
import = Importar
help = Ayuda
help-rule-title = Cómo jugar
help-rule = Elige dos fichas iguales. Desaparecen si las une una línea con dos giros como máximo, por casillas vacías o rodeando el tablero. Quita todas las fichas para ganar.
help-aids-title = ¿Necesitas una mano?
help-aids = Cada reparto y cada mezcla tienen solución, aunque una mala jugada puede estropearla. Una pista es una jugada ganadora comprobada; si no hay ninguna segura, te avisa y es gratis. Los rayos X, en la pausa, muestran la búsqueda entre dos fichas iguales, y entonces cuentan como ayuda.
help-score-title = Puntos y estrellas
help-score = Una pareja vale { $pair } puntos, multiplicados por tu combo, que sube con cada pareja unida en los { $seconds } segundos siguientes a la anterior, hasta ×{ $most }. Al ganar sumas { $second } puntos por segundo restante. Logras tres estrellas sin ayudas, y dos con un máximo de { $help }. Las pistas, las mezclas, deshacer jugadas y los rayos X cuentan como ayuda.
help-keys-title = Teclado
help-key-move = Mover el cursor o el foco
help-key-pick = Elegir ficha, pulsar botón
help-key-tab = Botón siguiente
help-key-hint = Pista
help-key-shuffle = Mezclar
help-key-undo = Deshacer, rehacer
help-key-x-ray = Rayos X
help-key-x-ray-steps = Rayos X: pasos, BFS, otra pareja
help-key-turn = Girar el tablero
help-key-zoom = Ampliar un tablero grande
help-key-pause = Pausar, volver
help-key-mute = Silenciar
help-key-full-screen = Pantalla completa
help-credits-title = Créditos
help-credits = Imágenes de Twemoji, de Twitter y otros colaboradores (CC BY 4.0), con un contorno añadido. Fuentes: Noto Sans (SIL Open Font License 1.1) y Droid Sans Fallback (Apache 2.0).
