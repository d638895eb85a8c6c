title = Pacote
open = Criar pacote de fases
untitled = Meu pacote
name = Nome do pacote
about = Sobre este pacote
intro = Mensagem inicial
outro = Mensagem final
intro-short = Boas-vindas
outro-short = Despedida
no-intro = Cumprimente quem joga…
no-outro = Diga algo no final…
too-long = São { $count } caracteres, e na mensagem cabem { $most }. Encurte um pouco.
signature = — { $author }
world = Mundo
choose-world = Escolha um mundo
mixed = Varia por fase
levels =
    { $count ->
        [0] { $count } fases
        [one] { $count } fase
       *[other] { $count } fases
    }
new-level = Fase { $number }
add-existing = Usar existente
choose-to-add = Adicionar uma fase
added =
    { $count ->
        [0] { $count } fases adicionadas ao pacote.
        [one] { $count } fase adicionada ao pacote.
       *[other] { $count } fases adicionadas ao pacote.
    }
move-up = Subir
move-down = Descer
moved = “{ $name }” agora é a fase { $number }.
copy = Duplicar
remove-question = Remover “{ $name }” deste pacote?
full = No editor, um pacote tem no máximo { $most } fases.
not-yet = O pacote não está pronto. { $why }
trouble = Fase { $number }, “{ $name }”: { $status }.
search = Buscar
search-for = Buscar por nome ou autor
clear-search = Limpar a busca
found = Resultados: { $count }.
nothing-found = Nenhum nome ou autor contém “{ $text }”.
by-date = Mais recentes
by-name = Por nome
by-unwon = A vencer primeiro
received = Recebido
received-deal = Do amigo
to-beat = Pontos a superar: { $score }
