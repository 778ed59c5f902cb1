language-name = 한국어

app-name = 하노이의 탑
app-shortName = 하노이의 탑
app-summary = 캠페인, 일일 퍼즐, 코치와 함께 즐기는 고전 퍼즐
app-tagline = 원판을 하나씩, 탑을 옮겨 보세요
app-description = 원판으로 쌓은 탑을 다른 기둥으로 옮기세요. 큰 원판을 작은 원판 위에 놓으면 안 돼요! 원판 3~10개로 자유롭게 놀거나, 여섯 레벨의 캠페인에서 별을 모으거나, 날마다 새 퍼즐을 풀어 보세요.
app-features = 힌트는 이유까지 알려 주고, 여정에는 레슨과 비법이 숨은 퍼즐이 있어요. 모든 게임을 다시 볼 수 있어요. 인터넷 없이도 돼요.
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
    시스템 웹뷰가 자꾸 멈춰서 게임을 닫아야 해요.

    하던 퍼즐은 일시정지했어요. 게임을 닫을 때 저장돼요.

start-failedInApp = 게임을 시작하지 못했어요. 진행 상황은 안전해요. 게임을 닫았다가 다시 열어 보세요. 그래도 안 되면 시스템 웹뷰를 업데이트해 주세요.
start-failedInTab = 게임을 시작하지 못했어요. 진행 상황은 안전해요. 연결을 확인하고 페이지를 새로고침해 주세요.
start-loading = 하노이의 탑 불러오는 중…
start-noScript = 게임을 하려면 JavaScript가 필요해요. JavaScript를 켜고 페이지를 새로고침해 주세요.
start-tooOld = 브라우저가 너무 오래돼서 게임을 할 수 없어요. Chrome 113, Safari 16.4, Firefox 121 이상에서 WebAssembly를 켜고 열어 주세요.
