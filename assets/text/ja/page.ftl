loading = 読み込み中
no-webgl = このゲームにはWebGLが必要ですが、このブラウザーでは無効になっているか、対応していません。
not-loaded = ゲームを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
no-script = このゲームにはJavaScriptが必要です。
