refused = { $file } não foi adicionado. { $cause }
listed = Figura { $number } em "pictures": { $cause }
named = A figura de { $label } em "pictures": { $cause }
unknown = Não é uma imagem que o jogo consiga ler. Salve como JPEG ou PNG.
broken = A imagem está danificada ou incompleta.
huge-file = O arquivo é grande demais. A imagem deve ter menos de { $limit } MiB.
huge-image = Com { $width } × { $height } pixels, é grande demais. O limite é de { $limit } megapixels.
heavy = A imagem passa de { $limit } KiB. Adicione-a pelo editor, que a reduz.
wide = A imagem tem { $width } × { $height } pixels, e o limite é de { $limit } por lado. Adicione-a pelo editor, que a reduz.
address = Isto é um endereço ou nome de arquivo, e uma fase nunca baixa nada. Adicione a foto pelo editor, que a guarda dentro da fase.
long = É longo demais para uma peça. O máximo de caracteres é { $limit }.
unseen = Está em branco ou tem um caractere invisível.
repeated = Já está na lista, então ficou de fora.
many = Há figuras demais. O limite é { $limit }.
wanted = uma lista de emojis, caracteres ou fotos, como ["🎂", "猫"]
title = Figuras
automatic = Automáticas
chosen-count =
    { $count ->
        [0] { $count } escolhidas
        [one] { $count } escolhida
       *[other] { $count } escolhidas
    }
more = Mais emojis, palavras e fotos
done = Pronto
undo = Desfazer
clear = Limpar
add-photos = Fotos
type = Digitar
type-question = Digite ou cole emojis ou caracteres. Separe as palavras com espaços.
letters = Letras nas outras peças
none-yet = Escolha emojis abaixo, digite caracteres ou adicione suas fotos.
too-few =
    { $count ->
        [one] O jogo adiciona mais { $count }, para o tipo de peça que falta.
       *[other] O jogo adiciona mais { $count }, para os tipos de peça que faltam.
    }
too-many =
    { $count ->
        [one] Sobra { $count }: a fase tem poucos tipos de peça.
       *[other] Sobram { $count }: a fase tem poucos tipos de peça.
    }
exact = Cada tipo de peça tem sua figura.
none-dealt = Elas vão nas peças sorteadas, e você pode pintar com elas.
fit = Usar só estas
full = Não cabem mais. O limite é de { $limit } figuras.
nothing-new = Essas já estão na lista.
no-glyph = O jogo não consegue desenhar { $text }.
no-dialog = Nenhuma foto foi escolhida. Se o seletor não abriu, arraste as fotos para esta janela.
adding = Adicionando fotos…
refused-more = { $first } Outros arquivos não adicionados: { $count }.
loading = Carregando…
not-loaded = Não foi possível carregar os emojis. Confira a conexão.
retry = Tentar de novo
remove = Remover { $what }
photo = Foto { $number }
stand-ins = Algumas figuras desta fase não podem ser exibidas e foram trocadas por outras.
group-smileys = Carinhas
group-people = Pessoas
group-nature = Animais e natureza
group-food = Comidas e bebidas
group-travel = Viagens e lugares
group-activities = Atividades
group-objects = Objetos
group-symbols = Símbolos
group-flags = Bandeiras
group-letters = Letras e números
