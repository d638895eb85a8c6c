refused = Nenhum sorteio com solução foi encontrado. { $cause }
fuse = O pavio é curto demais para todas as bombas.
ice = Parte do gelo não pode derreter.
locks = Os cadeados impedem de tirar uma chave.
fixed-tiles = Algumas peças fixas não podem ser ligadas.
walls = As paredes isolam algumas peças.
shape = Esta forma deixa peças sem par.
