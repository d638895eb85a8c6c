title = Corrida
about = Contra amigos ou o computador
computers = Rivais virtuais
start-computers = Desafiar o computador
people = Com amigos
two-players = Dois na mesma tela
resume = Continuar a corrida
board = Tabuleiro
before = anterior
after = próximo
items = Itens
best-runs = Desafie seu recorde
no-runs = Vença uma fase, e sua tentativa mais rápida fica aqui como fantasma.
your-name = Seu nome, como os amigos vão ver
choose-name = Escolha seu nome
named = Seu nome: { $name }
you = Você
player = Jogador { $number }
a-friend = Um amigo
your-best = Seu recorde
cat = Gato
panda = Panda
fox = Raposa
frog = Sapo
penguin = Pinguim
owl = Coruja
challenge-friend = Desafie um amigo
challenged = Um amigo desafia você!
challenged-by = { $name } desafia você!
ghost-result =
    { $score ->
        [one] Terminou em { $time }, com { $score } ponto. Consegue fazer mais rápido?
       *[other] Terminou em { $time }, com { $score } pontos. Consegue fazer mais rápido?
    }
not-now = Agora não
ghost-damaged = Esta partida gravada está danificada e não serve para corrida.
unproven = Não se sabe se este tabuleiro tem solução, então ele não serve para corrida.
goal = Vence quem limpar o tabuleiro primeiro.
items-about =
    { $count ->
        [one] Cada par em combo vale um item.
       *[other] Cada { $count } pares em combo valem um item.
    }
keyboard-side = Toque, ou setas e Espaço
mouse-side = Toque ou mouse
go = Já!
menu = Menu
rank = { $place }º de { $count }
rival =
    { $count ->
        [0] { $name }, restam { $count } peças
        [one] { $name }, resta { $count } peça
       *[other] { $name }, restam { $count } peças
    }
watching = Assistindo: { $name }
stuck = Sem saída. Misturando…
taken-back = Nem misturando havia solução, então alguns pares voltaram.
finished = { $name } terminou!
last-call =
    { $seconds ->
        [0] { $name } venceu. Restam { $seconds } segundos!
        [one] { $name } venceu. Resta { $seconds } segundo!
       *[other] { $name } venceu. Restam { $seconds } segundos!
    }
goes-on = A corrida continua
give-up = Desistir
leave = Sair
item-hint = Dica
item-shuffle = Misturar
item-free-pair = Par grátis
item-freeze = Congelar
item-mirror = Espelho
item-fog = Névoa
earned = Novo item: { $item }.
hit = { $name } ataca: { $item }!
shielded = { $name } estava com escudo.
no-target = Ninguém pode ser atacado agora.
you-won = Você venceu!
won = { $name } venceu
best-stands = Seu recorde continua de pé
over = Fim da corrida
still-racing =
    { $count ->
        [one] Na pista · resta { $count }
       *[other] Na pista · restam { $count }
    }
gave-up =
    { $count ->
        [one] Desistiu · resta { $count }
       *[other] Desistiu · restam { $count }
    }
result = { $place }º lugar: { $name }, { $result }. Corridas vencidas: { $wins }. Rever.
scores = Seus pontos: { $own }. Os do fantasma: { $other }.
rematch = Revanche
watch = Rever
race-best = Bater recorde
goal-boards = Vence quem limpar todos os tabuleiros primeiro.
board-of = Tabuleiro { $number } de { $count }
head-start = Vantagem
head-start-for = { $name } antes
cleared = Concluído!
finished-waiting = Pronto, aguardando…
aiming = Toque em um rival para mirar.
about-hint = Mostra uma jogada vencedora.
about-shuffle = Embaralha as suas peças.
about-free-pair = Remove um par para você.
about-freeze = Para um rival por um instante.
about-mirror = Espelha o tabuleiro de um rival.
about-fog = Encobre o tabuleiro de um rival.
