loading = Cargando
no-webgl = Este juego necesita WebGL, y este navegador no lo tiene o lo tiene desactivado.
not-loaded = No se pudo cargar el juego. Revisa la conexión y recarga la página.
no-script = Este juego necesita JavaScript.
too-old = Este navegador es demasiado antiguo para el juego. Actualízalo o abre la página en uno más reciente.
