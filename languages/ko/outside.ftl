language-name = 한국어

app-name = 하노이의 탑
app-shortName = 하노이의 탑
app-summary = 캠페인, 일일 퍼즐, 코치와 함께 즐기는 고전 퍼즐
app-tagline = 원판을 하나씩, 탑을 옮겨 보세요
app-description = 작은 원판 위에 큰 원판을 올리지 않고, 탑을 다른 기둥에 다시 쌓아 보세요. 원판 3~10개로 자유롭게 즐기거나, 여섯 레벨의 캠페인에서 점수를 겨루거나, 일일 퍼즐로 연속 기록을 이어 갈 수 있어요.
app-features = 힌트는 이유까지 알려 주고, 여정은 원판 2개부터 8개까지 이끌어 줘요. 모든 판을 복기할 수 있고, 오프라인에서도 돼요.
app-keywords = 퍼즐;원판;재귀;하노이;

shell-openFile = 파일 열기
shell-saveFile = 파일 저장
shell-failedStart =
    게임을 시작하지 못했어요: { $cause }

    저장된 진행 상황은 그대로예요.
shell-noPage =
    게임을 시작하지 못했어요. 시스템 웹뷰가 게임을 불러오지 못했어요.

    저장된 진행 상황은 그대로예요.
shell-keepsCrashing =
    시스템 웹뷰가 자꾸 비정상 종료되어 게임을 닫아야 해요.

    하던 판은 일시정지했고, 게임을 닫을 때 저장돼요.

start-failedInApp = 게임을 시작하지 못했어요. 진행 상황은 안전해요. 게임을 닫았다가 다시 열어 보고, 그래도 안 되면 시스템 웹뷰를 업데이트해 주세요.
start-failedInTab = 게임을 시작하지 못했어요. 진행 상황은 안전해요. 연결을 확인하고 페이지를 새로고침해 주세요.
start-loading = 하노이의 탑 불러오는 중…
start-noScript = 게임을 하려면 JavaScript가 필요한데, 지금은 꺼져 있어요.
start-tooOld = 브라우저가 너무 오래됐어요. WebAssembly를 지원하는 Chrome 113, Safari 16.4 또는 Firefox 121 이상이 필요해요.
