downloading = Baixando { $file }. Se nenhum arquivo chegar, abra esta página em um navegador, não dentro de outro app.
long-link = Alguns chats cortam um link tão longo, então envie o arquivo. Seu amigo abre com Abrir fase, em Minhas fases.
