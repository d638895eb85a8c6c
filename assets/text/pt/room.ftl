online = Jogar online
about = Corra contra até cinco amigos, onde quer que estejam. Crie uma sala e mande o link. Ninguém precisa de conta.
new = Criar uma sala
join = Entrar em uma sala
link-or-code = Link ou código da sala
no-site = As salas ficam no site do jogo. Defina o endereço do site ou entre pelo link de um amigo.
bad-code = “{ $code }” não é um código de sala. Um código tem de 4 a 32 letras e números.
title = Sala
joining = Entrando na sala…
invite = Convide amigos
scan = Escaneie o código ou mande o link.
only-here = Este link só funciona neste computador. Para convidar outras pessoas, abra o jogo pelo endereço de rede deste computador.
send-link = Enviar link
racers = Jogadores
host = Anfitrião
you = Você
you-host = Você · anfitrião
away = Reconectando…
computer = Computador
free-seat = Vaga livre
watchers =
    { $count ->
        [one] Mais { $count } pessoa está assistindo.
       *[other] Mais { $count } pessoas estão assistindo.
    }
you-watch = As seis vagas estão ocupadas: você vai assistir.
next-race = Próxima corrida
full-board = Tabuleiro cheio
own-level = Minha fase
level-tiles =
    { $count ->
        [one] { $name } · { $count } peça
       *[other] { $name } · { $count } peças
    }
items-on = Com itens
items-off = Sem itens
start = Começar a corrida
dealing = Sorteando as peças…
wait-for-host = O anfitrião começa a próxima corrida.
wait-for-others = Os outros ainda estão correndo.
watch = Assistir à corrida
choose-level = Escolha uma fase
open-file = Abrir arquivo de fase
no-levels = As fases que você criar ou abrir aparecem aqui.
alone = Uma corrida precisa de dois jogadores. Convide um amigo ou adicione um rival virtual.
level-too-large = Esta fase é grande demais para uma sala, que aceita até { $cells } casas e { $size } KB.
no-photos = Fotos não são enviadas para a sala, então esta fase usará as figuras de sempre.
unproven = Não achamos um sorteio desta fase com solução garantida. Escolha outra.
reconnecting = A conexão caiu. Reconectando…
finish-alone = A sala fechou. Você ainda pode terminar.
not-in = Você não está na sala
try-again = Tentar de novo
no-server = Nenhum servidor de salas responde em { $site }. As salas precisam de conexão e de um site com o lianliankan-server. O resto do jogo funciona sem ele.
untrusted = Este computador não confia no certificado de { $site }, então o jogo não se conectou.
server-gone = O servidor não responde há um minuto, e sua vaga não está mais reservada.
other-version = O servidor usa outra versão do jogo. Recarregue a página ou atualize o jogo.
misunderstood = O servidor não conseguiu acompanhar as jogadas desta partida e encerrou a conexão.
full = Esta sala está cheia.
server-full = O servidor não tem espaço para outra sala. Tente de novo em alguns minutos.
replaced = Sua vaga está sendo usada em outra janela.
idle = A sala foi fechada após meia hora sem ninguém jogar.
stopping = O servidor está sendo desligado.
