loading = 載入中
no-webgl = 本遊戲需要 WebGL，但這個瀏覽器已將它停用或不支援。
not-loaded = 無法載入遊戲。請檢查網路後重新整理網頁。
no-script = 本遊戲需要 JavaScript。
too-old = 瀏覽器版本太舊，無法執行遊戲。請更新瀏覽器，或改用較新的瀏覽器開啟。
