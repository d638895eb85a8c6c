one-side = "{ $side }" has no partner. Add its other side, or delete the line.
headings = "{ $front }" and "{ $back }" are taken for headings, so this row is skipped.
columns = A word list takes two of these columns: { $columns }. Say which in a line above the list, such as { $example }
