board = Tabuleiro. As setas movem, Enter escolhe e F1 lista as teclas.
cell = { $what }, linha { $row }, coluna { $column }.
wall = Parede
empty = Vazia
selected = Peça escolhida: { $tile }
linked =
    { $left ->
        [0] Ligadas, { $points } pontos. Restam { $left } peças.
        [one] Ligadas, { $points } pontos. Resta { $left } peça.
       *[other] Ligadas, { $points } pontos. Restam { $left } peças.
    }
needs-turns =
    { $turns ->
        [one] Esse par precisa de { $turns } curva. O máximo são duas.
       *[other] Esse par precisa de { $turns } curvas. O máximo são duas.
    }
no-path = Ainda não há caminho para esse par.
hint = Dica
thinking = Pensando
hinted = Dica: { $first } { $second }
hint-guess = Não há vitória garantida daqui: esta dica é um palpite e sai de graça.
no-hints = As dicas acabaram.
position-lost = Daqui não dá mais para vencer.
go-back = Voltar { $steps }
shuffle = Misturar
shuffled = Peças misturadas. Este tabuleiro tem solução.
no-shuffles = As misturas acabaram.
shuffle-cannot-help = Não achamos mistura com solução, e nenhuma foi gasta. Desfaça ou reinicie.
undo = Desfazer
redo = Refazer
undone = Desfeito.
redone = Refeito.
pause = Pausar
paused = Pausado
resume = Continuar
restart = Reiniciar
share = Compartilhar
leave = Sair
to-editor = Editor
stuck-title = Sem jogadas
stuck = Não há mais jogadas. Misture as peças ou desfaça.
stuck-no-shuffles = Não há mais jogadas nem misturas. Desfaça ou reinicie.
won = Tudo limpo!
new-best = Novo recorde!
time-up = O tempo acabou
score = Pontos
combo = Combo ×{ $times }
time = Tempo
help-used = Ajudas
time-points = Inclui { $points } pelo tempo restante
three-stars = Vença sem ajuda para ter três estrelas
to-beat = Pontos a superar: { $score }
beaten = Você superou os { $score } pontos!
next-level = Próxima fase
next-stage = Próxima etapa
new-deal = Novo sorteio
again = Repetir
try-again = Tentar de novo
show-me = Ver solução
solution = Solução: { $move } de { $moves }
marathon-stage = Maratona · etapa { $stage }
tiles-left =
    { $count ->
        [0] Restam { $count } peças
        [one] Resta { $count } peça
       *[other] Restam { $count } peças
    }
open-pairs = Pares livres: { $count }
pinch = Dê zoom com dois dedos ou a roda
x-ray = Raio X
frozen = Essa peça está no gelo. Tire antes uma vizinha.
locked = Essa peça está trancada. Tire antes todas as chaves.
thawed = Peças descongeladas: { $count }.
turned-up = Peças reveladas: { $count }.
crates-broken = Caixotes quebrados: { $count }.
unlocked = Cadeados abertos: { $count }.
fuse = Jogadas restantes no pavio: { $fuse }.
exploded-title = Bum!
exploded = Uma bomba explodiu. Volte e tire-a mais cedo.
lost-or-shuffle = Daqui não dá mais para vencer. Volte ou misture.
shuffling = Misturando… O relógio está parado.
dealing = Sorteando um tabuleiro com solução…
skipped = A fase “{ $name }” foi pulada: { $cause }
skipped-several = { $count } fases foram puladas, a começar por “{ $name }”: { $cause }
level-gone = Essa fase não está mais em Minhas fases.
restart-question = Reiniciar a partida? As jogadas feitas serão perdidas.
new-run = Nova tentativa
end-run-question = Encerrar esta maratona e começar outra? A pontuação de { $score } vale para o seu recorde.
new-deal-question = Abandonar a partida em andamento, { $title }, por um novo sorteio?
unfinished = Em andamento
clock-relaxed = Relógio: Relax está ativo em Ajustes
place-in-set = { $number } de { $count }
set-progress = Fase { $number } de { $count }
set-end = Fase { $number } de { $count }: essa foi a última
campaign-end = Essa foi a última fase da campanha
daily-yesterday = Desafio de ontem
daily-earlier =
    { $days ->
        [one] Desafio de { $days } dia atrás
       *[other] Desafio de { $days } dias atrás
    }
daily-ahead = Desafio de um dia futuro
daily-late = Desafio passado não conta para a sequência
time-up-with =
    { $count ->
        [one] O tempo acabou faltando { $count } peça
       *[other] O tempo acabou faltando { $count } peças
    }
missed = Você não alcançou os { $score } pontos
tied = Você igualou os { $score } pontos
challenge-needs-clock = Desative o Relax para competir com { $score }
slide-none = As peças ficam no lugar.
slide-down = As peças descem.
slide-up = As peças sobem.
slide-left = As peças vão para a esquerda.
slide-right = As peças vão para a direita.
slide-out-x = Cada metade da linha se afasta do meio.
slide-in-x = Cada metade da linha vai para o meio.
slide-out-y = A metade de cima sobe e a de baixo desce.
slide-in-y = A metade de cima desce e a de baixo sobe.
slide-twist-x = O topo vai para a esquerda; a base, para a direita.
slide-twist-y = A metade esquerda desce e a direita sobe.
slide-out = As peças vão para os cantos.
slide-in = As peças vão para o centro.
help-marks-title = Peças especiais
help-ice = Gelo: a peça só pode ser escolhida depois que uma vizinha sai.
help-hidden = Oculta: mostra a face enquanto está escolhida e vira de vez quando uma peça vizinha sai.
help-crate = Caixote: uma parede que quebra quando uma peça vizinha sai.
help-key = Chave: tire todas para abrir os cadeados.
help-lock = Cadeado: a peça não pode ser escolhida enquanto houver chave.
help-bomb = Bomba: tire-a dentro do número de jogadas que ela mostra.
help-mahjong = Com peças de mahjong, qualquer flor faz par com outra flor, e qualquer estação com outra estação.
why = Por quê?
turn = Girar
chapter-won = Capítulo concluído!
campaign-won = Campanha concluída!
all-of-chapter-won = { $chapter }: todas as fases vencidas
all-levels-won =
    { $count ->
        [one] { $count } fase vencida. Obrigado por jogar!
       *[other] Todas as { $count } fases vencidas. Obrigado por jogar!
    }
daily-shared = Desafio diário do Lianliankan, { $date }
daily-figures =
    { $score ->
        [one] { $time } · { $score } ponto
       *[other] { $time } · { $score } pontos
    }
