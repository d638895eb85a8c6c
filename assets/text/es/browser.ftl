downloading = Descargando { $file }. Si no llega ningún archivo, abre esta página en un navegador, no dentro de otra app.
long-link = Algunos chats cortan un enlace tan largo, así que envía el archivo. Tu amigo lo abre con Abrir nivel, en Mis niveles.
