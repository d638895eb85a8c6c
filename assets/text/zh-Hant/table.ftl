one-side = 「{ $side }」缺少另一半。請補上，或刪掉這一行。
headings = 「{ $front }」和「{ $back }」被當成標題列，已略過。
columns = 單字表要用其中兩欄：{ $columns }。請在表的上方寫一行來指定，例如 { $example }
