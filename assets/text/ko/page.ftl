loading = 불러오는 중
no-webgl = 이 게임에는 WebGL이 필요한데, 이 브라우저에서는 꺼져 있거나 지원되지 않아요.
not-loaded = 게임을 불러오지 못했어요. 연결을 확인하고 페이지를 새로고침해 주세요.
no-script = 이 게임에는 JavaScript가 필요해요.
