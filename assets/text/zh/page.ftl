loading = 正在加载
no-webgl = 本游戏需要 WebGL，但此浏览器已将其关闭或不支持。
not-loaded = 游戏加载失败。请检查网络后刷新页面。
no-script = 本游戏需要 JavaScript。
too-old = 浏览器版本太旧，无法运行游戏。请更新浏览器，或换一个较新的浏览器打开。
