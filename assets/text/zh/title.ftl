make = 创作
more = 更多
drop = 放弃
drop-question = 放弃“{ $title }”吗？这一局的进度会丢失。
