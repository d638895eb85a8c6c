loading = Carregando
no-webgl = Este jogo precisa de WebGL, que está desativado ou não existe neste navegador.
not-loaded = Não foi possível carregar o jogo. Confira a conexão e recarregue a página.
no-script = Este jogo precisa de JavaScript.
too-old = Este navegador é antigo demais para o jogo. Atualize-o ou abra a página em um mais novo.
