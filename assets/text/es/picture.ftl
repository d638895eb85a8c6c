refused = No se añadió { $file }. { $cause }
listed = Imagen { $number } de "pictures": { $cause }
named = La imagen de { $label } en "pictures": { $cause }
unknown = No es una imagen que el juego pueda leer. Guárdala como JPEG o PNG.
broken = La imagen está dañada o incompleta.
huge-file = El archivo es demasiado grande. Una imagen debe ocupar menos de { $limit } MiB.
huge-image = Con { $width } × { $height } píxeles, es demasiado grande. El límite es de { $limit } megapíxeles.
heavy = La imagen supera los { $limit } KiB. Añádela en el editor, que la reduce.
wide = La imagen mide { $width } × { $height } píxeles y el límite es de { $limit } por lado. Añádela en el editor, que la reduce.
address = Esto es una dirección o un nombre de archivo, y un nivel nunca descarga nada. Añade la foto en el editor, que la guarda dentro del nivel.
long = Es demasiado largo para una ficha. El máximo de caracteres es { $limit }.
unseen = Está en blanco o tiene un carácter invisible.
repeated = Ya está incluida, así que se omite.
many = Hay demasiadas imágenes. El límite es { $limit }.
wanted = una lista de emojis, caracteres o fotos, como ["🎂", "猫"]
title = Imágenes
automatic = Automáticas
chosen-count =
    { $count ->
        [one] { $count } elegida
       *[other] { $count } elegidas
    }
more = Más emojis, palabras y fotos
done = Listo
undo = Deshacer
clear = Vaciar
add-photos = Fotos
type = Escribir
type-question = Escribe o pega emojis o caracteres. Separa las palabras con espacios.
letters = Letras en las demás fichas
none-yet = Elige emojis abajo, escribe caracteres o añade tus fotos.
too-few =
    { $count ->
        [one] El juego añade { $count } más, para el tipo de ficha restante.
       *[other] El juego añade { $count } más, para los tipos de ficha restantes.
    }
too-many =
    { $count ->
        [one] Sobra { $count }: el nivel tiene pocos tipos de ficha.
       *[other] Sobran { $count }: el nivel tiene pocos tipos de ficha.
    }
exact = Cada tipo de ficha tiene su imagen.
none-dealt = Van en las fichas al azar, y puedes pintar con ellas.
fit = Usar solo estas
full = No caben más. El límite es de { $limit } imágenes.
nothing-new = Esas ya están.
no-glyph = El juego no puede dibujar { $text }.
no-dialog = No se eligió ninguna foto. Si no se abrió el selector, arrastra las fotos a esta ventana.
adding = Añadiendo fotos…
refused-more = { $first } Otros archivos no añadidos: { $count }.
loading = Cargando…
not-loaded = No se pudieron cargar los emojis. Revisa la conexión.
retry = Reintentar
remove = Quitar { $what }
photo = Foto { $number }
stand-ins = Algunas imágenes de este nivel no se pueden mostrar y se sustituyen por otras.
group-smileys = Caritas
group-people = Personas
group-nature = Animales y naturaleza
group-food = Comida y bebida
group-travel = Viajes y lugares
group-activities = Actividades
group-objects = Objetos
group-symbols = Símbolos
group-flags = Banderas
group-letters = Letras y números
