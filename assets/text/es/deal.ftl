refused = No se encontró ningún reparto con solución. { $cause }
fuse = La mecha no da para todas las bombas.
ice = Parte del hielo no puede derretirse.
locks = Los candados impiden quitar una llave.
fixed-tiles = Algunas fichas fijas no pueden unirse.
walls = Los muros aíslan algunas fichas.
shape = Esta forma deja fichas sin pareja.
