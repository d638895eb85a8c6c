one-side = “{ $side }” chưa có vế còn lại. Hãy thêm vào, hoặc xóa dòng này.
headings = “{ $front }” và “{ $back }” được coi là tiêu đề cột, nên hàng này bị bỏ qua.
columns = Danh sách từ dùng hai trong các cột này: { $columns }. Hãy ghi ở một dòng phía trên danh sách, ví dụ { $example }
