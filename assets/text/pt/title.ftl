make = Criar
more = Mais
drop = Desistir
drop-question = Desistir de “{ $title }”? As jogadas serão perdidas.
