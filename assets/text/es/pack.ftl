title = Paquete
open = Crear paquete de niveles
untitled = Mi paquete
name = Nombre del paquete
about = Sobre este paquete
intro = Mensaje inicial
outro = Mensaje final
intro-short = Saludo
outro-short = Despedida
no-intro = Saluda a quien juega…
no-outro = Di algo al final…
too-long = Son { $count } caracteres y en un mensaje caben { $most }. Acórtalo un poco.
signature = — { $author }
world = Mundo
choose-world = Elige un mundo
mixed = Según el nivel
levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
new-level = Nivel { $number }
add-existing = Añadir existente
choose-to-add = Añadir un nivel
added =
    { $count ->
        [one] Se añadió { $count } nivel al paquete.
       *[other] Se añadieron { $count } niveles al paquete.
    }
move-up = Subir
move-down = Bajar
moved = «{ $name }» es ahora el nivel { $number }.
copy = Duplicar
remove-question = ¿Quitar «{ $name }» de este paquete?
full = En el editor, un paquete admite hasta { $most } niveles.
not-yet = El paquete no está listo. { $why }
trouble = Nivel { $number }, «{ $name }»: { $status }.
search = Buscar
search-for = Buscar por nombre o autor
clear-search = Borrar la búsqueda
found = Resultados: { $count }.
nothing-found = Ningún nombre o autor contiene «{ $text }».
by-date = Más recientes
by-name = Por nombre
by-unwon = Sin ganar primero
received = Recibido
received-deal = Su reparto
to-beat = Puntos a superar: { $score }
