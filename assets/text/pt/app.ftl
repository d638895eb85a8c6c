verbatim = { $text }
on = ativado
off = desativado
less = menos
more = mais
back = Voltar
ok = OK
playhead-reset = Voltar ao início
playhead-step-back = Voltar um passo
playhead-run = Executar
playhead-pause = Pausar
playhead-step = Avançar um passo
playhead-finish = Ir para o fim
playhead-speed = { $speed }×
cancel = Cancelar
link-copied = Link copiado. Mande para um amigo.
code-copied = Código copiado. Um amigo pode colá-lo no jogo dele.
no-clipboard = Nada foi copiado: não foi possível usar a área de transferência.
nothing-to-paste = Não há texto na área de transferência.
no-such-index = { $file }: a fase { $index } não existe. O arquivo tem { $count }, contando do 0.
in-file = { $file }: { $cause }
unreadable = Não foi possível ler { $file }: { $cause }
unwritable = Não foi possível gravar { $file }: { $cause }
file-missing = o arquivo ou a pasta não existe.
file-forbidden = você não tem permissão.
file-full = o disco está cheio.
file-folder = é uma pasta.
file-silent = não há resposta.
file-refused = o sistema recusou.
url-loading = Carregando { $file }…
url-missing = { $file } não foi encontrado: o servidor respondeu { $status }.
url-refused = O acesso a { $file } foi negado: o servidor respondeu { $status }.
url-broken = Não foi possível carregar { $file }: o servidor está com problema ({ $status }). Tente mais tarde.
url-silent =
    { $seconds ->
        [one] { $file } não chegou em { $seconds } segundo. Recarregue para tentar de novo.
       *[other] { $file } não chegou em { $seconds } segundos. Recarregue para tentar de novo.
    }
url-unreachable = Não foi possível acessar { $file }. Confira a conexão e o endereço. Um arquivo de outro site só carrega se esse site permitir (CORS).
file-unreadable = Não foi possível ler { $file }. Se for uma pasta, abra-a e arraste os arquivos para cá.
files-too-large = Esses arquivos somam mais de { $limit } MiB. Abra menos de cada vez.
copy-by-hand = Copie este link para compartilhar
licences = Licenças
licences-about = O jogo usa estas obras, sob estes termos.
licences-loading = Carregando…
licences-unavailable = Não foi possível carregar as licenças. Confira a conexão e abra-as de novo.
bad-parameter = No endereço, { $name } deve ser um número inteiro a partir de 0, não “{ $value }”.
saved = Arquivo salvo: { $file }
nothing-opened = Nada foi aberto.
nothing-saved = Nenhum arquivo foi salvo.
no-open-dialog = Nada foi aberto. Você também pode arrastar um arquivo para cá ou passar o caminho dele na linha de comando.
no-save-dialog = Nenhum arquivo foi salvo. Se nenhuma janela apareceu, instale o xdg-desktop-portal ou o zenity.
game-name = Lianliankan
tagline = Sempre dá para vencer.
continue = Continuar: { $title }
campaign = Campanha
stars =
    { $all ->
        [one] { $earned } de { $all } estrela
       *[other] { $earned } de { $all } estrelas
    }
quick = Jogo rápido
daily = Desafio diário
streak =
    { $days ->
        [0] Sequência de { $days } dias
        [one] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }
marathon = Maratona
marathon-about = Um relógio, etapas sem fim
levels = Minhas fases
lab = Laboratório
open = Abrir fase
open-folder = Abrir pasta
open-link = Colar link
paste-link = Cole um link ou código
no-levels = As fases que você abrir ou salvar aparecem aqui.
examples = Exemplos
pack-about =
    { $count ->
        [one] { $count } fase, { pack-won }
       *[other] { $count } fases, { pack-won }
    }
pack-won =
    { $won ->
        [0] { $won } vencidas
        [one] { $won } vencida
       *[other] { $won } vencidas
    }
remove = Remover
remove-question = Remover “{ $name }” de Minhas fases? O arquivo, se houver, será mantido.
best = Recorde: { $results }
with-help = { $text } (com ajuda)
no-best = Ainda sem vitória
size = Tamanho
difficulty = Dificuldade
easy = Fácil
normal = Normal
hard = Difícil
shift = Deslizamento
shift-none = Nenhum
shift-down = Para baixo
shift-up = Para cima
shift-left = Para a esquerda
shift-right = Para a direita
shift-out-x = Para os lados
shift-in-x = Dos lados ao meio
shift-out-y = Para o topo e a base
shift-in-y = Do topo e da base ao meio
clock = Relógio
timed = Com relógio
untimed = Sem relógio
start = Jogar
settings = Ajustes
language = Idioma
language-name = Português
language-unavailable = Não foi possível carregar o idioma { $language }. Confira a conexão e escolha-o de novo.
theme = Tema
dark = Escuro
light = Claro
tiles = Peças
pictures = Figuras
mahjong = Mahjong
letters = Letras
reduced-motion = Reduzir animações
sound = Som
volume = Efeitos
music = Música
mute = Silenciar
sound-on = Som ligado
sound-off = Som desligado
in-play = Durante o jogo
relaxed = Relax: novas partidas sem relógio
highlight-kind = Destacar peças do tipo escolhido
open-pairs = Mostrar quantos pares estão livres
auto-shuffle = Misturar quando não houver jogada
warn-lost = Avisar se a jogada levar à derrota
progress = Progresso, fases e ajustes
export = Exportar
import = Importar
help = Ajuda
help-rule-title = Como jogar
help-rule = Escolha duas peças iguais. Elas somem se uma linha com até duas curvas puder ligá-las por casas vazias ou por fora do tabuleiro. Tire todas as peças para vencer.
help-aids-title = Precisa de uma mãozinha?
help-aids = Todo tabuleiro sorteado ou misturado tem solução, mas uma jogada errada pode pôr tudo a perder. A dica é uma jogada comprovadamente vencedora; se não houver certeza, ela avisa e sai de graça. O raio X, na pausa, mostra a busca para qualquer par, e aí conta como ajuda.
help-score-title = Pontos e estrelas
help-score = Um par vale { $pair } pontos, vezes o seu combo, que sobe a cada par feito até { $seconds } segundos após o anterior, chegando a ×{ $most }. A vitória soma { $second } pontos por segundo restante. São três estrelas sem ajudas, e duas com até { $help }. Pedir dica, misturar, desfazer e usar o raio X contam como ajuda.
help-keys-title = Teclado
help-key-move = Mover o cursor ou o foco
help-key-pick = Escolher peça, apertar botão
help-key-tab = Próximo botão
help-key-hint = Dica
help-key-shuffle = Misturar
help-key-undo = Desfazer, refazer
help-key-x-ray = Raio X
help-key-x-ray-steps = Raio X: passos, BFS, outro par
help-key-turn = Girar o tabuleiro
help-key-zoom = Zoom em tabuleiro grande
help-key-pause = Pausar, voltar
help-key-mute = Silenciar
help-key-full-screen = Tela cheia
help-credits-title = Créditos
help-credits = Figuras do Twemoji, do Twitter e outros colaboradores (CC BY 4.0), com contorno adicionado. Fontes: Noto Sans (SIL Open Font License 1.1) e Droid Sans Fallback (Apache 2.0).
