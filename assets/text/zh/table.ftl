one-side = “{ $side }”缺少另一半。请补上，或删掉这一行。
headings = “{ $front }”和“{ $back }”被当作表头，已跳过这一行。
columns = 单词表要用其中两列：{ $columns }。请在表的上方写一行来指定，例如 { $example }
