loading = 載入中
no-webgl = 本遊戲需要 WebGL，但這個瀏覽器已將它停用或不支援。
not-loaded = 無法載入遊戲。請檢查網路後重新整理網頁。
no-script = 本遊戲需要 JavaScript。
