about-link = A busca do próprio jogo. O A* expande o estado aberto de menor F = G + H + C: passos dados, distância restante e curvas feitas. A BFS avança uma curva por vez. Pinte paredes e arraste as peças. Aponte ou toque em uma célula para ver seus estados; um segundo toque a pinta. Esta aba usa até 60×60 células.
about-route = Duas buscas procuram um caminho mínimo na mesma grade. Pinte paredes, arraste as pontas e veja qual trabalha menos.
about-waypoints = Os pontos nas quinas das paredes são unidos por linha de visão, e o A* busca entre eles. Arraste o alvo, e o agente planeja de novo.
about-crowd = Dois agentes não podem dividir uma célula nem trocar de lugar. A Prioridade resolve cada colisão quando ela surge; o LaCAM planeja para todos de uma vez e dá conta de multidões densas. Arraste qualquer origem ou destino.
about-maze = Três algoritmos genéticos fazem evoluir 60 rotas cada no mesmo labirinto, e Bob segue a melhor rota de um deles. Quando um obstáculo bloqueia a melhor rota de um algoritmo, a tabela conta as gerações até ele ter outra livre, com no máximo 1,2 vez o tamanho da mais curta. Os obstáculos nunca fecham a única passagem. Pinte uma parede no caminho de Bob.
cell = Linha { $row }, coluna { $col }: { $what }
cell-free = livre
cell-wall = parede
cell-carried = movendo uma ponta
count-length = Distância
count-expanded = Expandidos
count-time = Tempo
count-turns = Curvas
count-points = Pontos
count-plans = Planos
count-step = Passo
count-home = No destino
count-cost = Custo total
count-ratio = Custo relativo
count-generation = Geração
count-changes = Mudanças
count-best = Melhor rota
count-arrivals = Chegadas
count-no_path = não há
count-blocked = bloqueada
crowd-priority = Prioridade
crowd-lacam = LaCAM
crowd-too_many = Agentes demais: o limite neste mapa é { $limit }
crowd-shared_start = Os agentes { $one } e { $other } têm a mesma origem
crowd-shared_goal = Os agentes { $one } e { $other } têm o mesmo destino
crowd-unreachable = Paredes separam o agente { $one } do destino
crowd-impossible = Não há plano: os agentes não conseguem se cruzar
crowd-gave_up = O planejador desistiu, mas talvez exista um plano
crowd-title = { $planner } · agentes: { $walkers }
crowd-planning = Planejando. Já foram { $percent }% do esforço permitido.
crowd-improving = Melhorando o plano…
crowd-solved = Plano pronto. Execute para vê-los andar.
done = Pronto
file-line = linha { $line }: { $cause }
file-too_big = o arquivo passa do limite de { $limit } MiB
file-expected = esperava-se "{ $expected }", mas há "{ $found }"
file-ended = esperava-se "{ $expected }", mas o arquivo termina
file-number = "{ $found }" não é um número inteiro a partir de 0
file = { $file }: { $cause }
key-start = Origem
key-goal = Destino
key-open = Aberto
key-closed = Fechado
key-open_from_goal = Aberto, do destino
key-closed_from_goal = Fechado, do destino
key-path = Caminho mínimo
key-turns_0 = Reto
key-turns_1 = 1 curva
key-turns_2 = 2 curvas
key-turns_more = Curvas demais
key-walker = Agente
key-target = Alvo
key-sight = Linha de visão
key-route = Rota
key-waits = Quem espera quem
key-obstacle = Obstáculo
key-population = População
key-best = Melhor rota
key-home = Casa
key-latest = Recém-expandido
keys = Teclas
keys-tab = Escolher uma aba
keys-move = Mover o cursor
keys-paint = Pintar ou pegar uma ponta
keys-run = Executar ou pausar
keys-step = Voltar, avançar um passo
keys-jump = Para o início, o fim
keys-speed = Mais lento, mais rápido
keys-zoom = Afastar, aproximar
keys-open = Abrir um mapa
keys-pointer = Arraste para pintar paredes, ou a partir de uma para apagá-las. Dê zoom com a roda ou em pinça; mova com o botão direito ou dois dedos.
link-astar = A*, pelo menor F
link-bfs = BFS, por curvas
map-side = { $name } é { $found }, mas deve ser um número inteiro de 1 até o limite de { $limit }
map-symbol = célula desconhecida "{ $symbol }" na coluna { $column }; as livres são . G S e as bloqueadas são @ O T W
map-row_width =
    { $found ->
        [0] o tamanho não confere: esta linha tem { $found } células, mas a largura é { $width }
        [one] o tamanho não confere: esta linha tem { $found } célula, mas a largura é { $width }
       *[other] o tamanho não confere: esta linha tem { $found } células, mas a largura é { $width }
    }
map-missing_rows =
    { $found ->
        [0] o tamanho não confere: o mapa termina após { $found } linhas, mas a altura é { $height }
        [one] o tamanho não confere: o mapa termina após { $found } linha, mas a altura é { $height }
       *[other] o tamanho não confere: o mapa termina após { $found } linhas, mas a altura é { $height }
    }
map-extra_rows = o tamanho não confere: o mapa tem mais linhas que sua altura de { $height }
map-opened = { $width }×{ $height } células
map-cropped = mostrando as { $cols }×{ $rows } células centrais de { $width }×{ $height }. Os comandos do laboratório usam o mapa inteiro.
maze-bounce = Vaivém
maze-periodic = Periódico
maze-jitter = Errático
maze-standard = Padrão
maze-standard-what = Cruza rotas e guarda a melhor
maze-niche = Nicho
maze-niche-what = Também guarda a melhor de cada via
maze-immune = Imune
maze-immune-what = Também reaproveita a rota bloqueada
maze-title = Bob vai para casa
maze-plot = Melhor custo por geração
maze-results = A tempo em 5, 20 e 100 gerações
maze-blocks = Bloqueios
maze-setting_out = Bob espera as primeiras rotas.
maze-walking = Bob segue a melhor rota do algoritmo { $algorithm }.
maze-obstructed = Há um obstáculo na melhor rota do { $algorithm }. Bob anda até onde dá.
maze-walled_in = As paredes não deixam Bob ir para casa. Apague uma.
option-search = Busca
option-bidirectional = Bidirecional
option-jumps = Saltos
option-diagonals = Passos na diagonal
option-pace = Células por segundo
option-turning = Graus por segundo
option-planner = Planejador
option-walkers = Agentes
option-motion = Obstáculos
option-guide = Bob segue
option-grid = Nova grade
option-clear = Vazia
option-open = Abrir mapa
option-size = Tamanho
option-poor-ties = Desempate ruim no A*
option-my-grid = Minha grade
options = Opções
preset-bars = Barras
preset-random = Aleatória
preset-rooms = Salas
preset-maze = Labirinto
route-astar = A*
route-astar_poor_ties = A*, desempate ruim
route-bidirectional = A* bidirecional
route-jump_points = Pontos de salto
route-waypoints = Pontos de rota
route-too_many_points = Quinas demais para usar pontos de rota
route-searching = Buscando um caminho mínimo.
route-found = As duas acharam um caminho mínimo. Os números mostram o trabalho de cada uma.
route-no_path = As paredes não deixam caminho até o destino.
route-chasing = Arraste o alvo, e o agente planeja de novo.
scenario-fields = uma consulta tem 9 campos (grupo, mapa, largura, altura, x e y da origem, x e y do destino, distância), mas esta tem { $found }
scenario-size = o tamanho não confere: a consulta é para um mapa de largura { $width } e altura { $height }, mas o mapa tem largura { $map_width } e altura { $map_height }
scenario-length = a distância "{ $found }" não é um número
scenario-outside =
    { $end ->
        [start] a origem (x { $x }, y { $y }) está fora do mapa
       *[goal] o destino (x { $x }, y { $y }) está fora do mapa
    }
scenario-on_wall =
    { $end ->
        [start] a origem (x { $x }, y { $y }) está em uma parede
       *[goal] o destino (x { $x }, y { $y }) está em uma parede
    }
tab-link = Ligação
tab-route = Rota
tab-crowd = Multidão
tab-maze = Labirinto
unit-micros = { $value } µs
unit-millis = { $value } ms
x-ray = Raio X
x-ray-pick = Escolha duas peças iguais para ver a busca entre elas.
x-ray-pick-second = Agora escolha uma peça igual.
x-ray-about = Aqui nenhuma peça sai. Ver uma busca conta como ajuda.
x-ray-about-astar = O A* sempre expande o estado aberto de menor F. G são os passos dados; H, a distância restante; C, as curvas feitas. Cada casa mostra seu menor F. Toque em uma casa ou aponte para ela para ver seus estados.
x-ray-about-bfs = A busca em largura avança uma curva por vez: primeiro até as casas em linha reta com a peça, depois até as alinhadas com essas. Cada casa mostra quantas curvas são necessárias para chegar lá.
x-ray-hidden = O raio X não enxerga peças ocultas.
x-ray-next-pair = Tentar outro par
x-ray-f = total
x-ray-g = passos
x-ray-h = faltam
x-ray-c = curvas
x-ray-sum = F { $f } é G { $g } (passos dados), mais H { $h } (os que faltam), mais C { $c } (curvas).
x-ray-step = Expandidos: { $step } de { $steps }. Estados abertos: { $open }.
x-ray-astar-end = Expandidos: { $steps }. { $outcome }
x-ray-bfs-start = A BFS parte da primeira peça.
x-ray-layer = Curvas: { $turns }. Novas casas alcançadas assim: { $cells }.
x-ray-bfs-end = Expandidos: { $expanded }. { $outcome }
x-ray-linked = Ligadas. Curvas: { $turns }, passos: { $length }.
x-ray-boxed-in = Sem ligação: a peça marcada em vermelho não tem casa livre ao lado.
x-ray-too-many-turns =
    { $turns ->
        [one] Sem ligação: o caminho mais reto tem { $turns } curva, e o máximo são duas.
       *[other] Sem ligação: o caminho mais reto tem { $turns } curvas, e o máximo são duas.
    }
x-ray-no-path = Sem ligação: não há caminho, por mais curvas que faça.
x-ray-open-list = Lista aberta, na ordem de expansão
x-ray-cell = Casa
x-ray-more = e mais { $count }
x-ray-nothing-open = Nada está aberto
x-ray-unreached = O A* não passou por aqui
x-ray-blocked = Essa peça ainda não pode ser escolhida.
crowd-finished = Todos chegaram ao destino. Passos: { $steps }.
crowd-figures = O custo total soma o tempo de todos. A razão compara-o com andar sozinho: 1.00 significa que ninguém se atrasou.
maze-arrived = Bob chegou em casa. Agora recomeça da entrada.
maze-figures = A tabela conta quantas vezes um obstáculo fechou a melhor rota e quantas se achou a tempo outra curta e livre. O gráfico mostra o custo da melhor rota: quanto menor, melhor.
