settings-look = 화면
settings-language = 언어
settings-languageOfDevice = 기기 언어와 같게
settings-languageNotLoaded = 언어를 불러오지 못했어요.
settings-theme = 테마
settings-motion = 애니메이션
settings-feel = 소리와 키
settings-diskNumbers = 원판에 번호 표시
settings-clock = 시계 표시
settings-clockNote = 시계를 숨겨도 점수는 그대로예요
settings-sound = 소리
settings-haptics = 진동
settings-shortcuts = 단일 키 단축키
settings-shortcutsNote = 방향키, Enter, Esc는 항상 쓸 수 있어요
settings-about = 정보
settings-version = 하노이의 탑 { $version }
settings-aboutBody = MIT 라이선스를 따르는 자유 소프트웨어예요.
settings-privacy = 개인정보
settings-licences = 라이선스

theme-system = 자동
theme-dark = 어둡게
theme-light = 밝게

motion-system = 자동
motion-reduced = 적게
motion-full = 모두

licence-about = 라이선스 안내
licence-andMore = { $name } 외 { $more }개

privacy-collects = 이 게임은 사용자에 관한 어떤 정보도 수집하지 않아요. 계정도, 광고도, 분석 도구도 없어요.
privacy-app = 네트워크를 전혀 쓰지 않아요. 직접 내보내거나 공유하지 않는 한, 진행 상황은 이 기기와 기기의 자체 백업에만 남아요.
privacy-web = 네트워크는 게임을 불러올 때만 써요. 사이트를 운영하는 곳에서 그 방문을 기록할 수 있어요. 직접 내보내거나 공유하지 않으면 진행 상황은 이 브라우저에만 남아요.

data-title = 내 진행 상황
data-titleOf = { $name } 님의 진행 상황
data-intro = 게임은 이 기기에 저장돼요. 다른 기기로 옮기려면 여기서 내보내기를 누르고, 그 기기에서 가져오기를 누르세요.
exported-saved = 파일을 저장했어요.
data-saveFailed = 파일을 저장하지 못했어요. { $reason }
data-openFailed = 파일을 읽지 못했어요. { $reason }
data-import = 가져오기
data-importTitle = 이 진행 상황을 가져올까요?
data-importFor = 이 진행 상황을 { $name } 님의 기록으로 가져올까요?
data-importAsNew = 새 플레이어로 가져오기
data-exporting = 파일 쓰는 중…
data-reading = 파일 읽는 중…
data-importing = 가져오는 중…
data-nothingNew = 파일의 내용이 이미 모두 여기에 있어요.
data-nothingToImport = 파일에 가져올 내용이 없어요.
data-imported = 진행 상황을 가져왔어요.
data-importNotSaved = 가져온 내용이 아직 저장되지 않았어요. 게임을 닫으면 사라질 수 있으니 파일을 보관해 두세요.
data-unchanged = 바뀐 것은 없어요.
data-erase = 진행 상황 모두 지우기
data-eraseTitle = 진행 상황을 모두 지울까요?
data-eraseBody = 이 기기의 기록, 연속 기록, 하던 게임을 모두 지워요. 되돌릴 수 없어요. 설정은 그대로 남아요.
data-eraseYes = 지우기
data-eraseRefused = 지금은 저장된 게임을 바꿀 수 없어서 아무것도 지우지 않았어요.
data-erased = 진행 상황을 모두 지웠어요.
data-eraseOf = { $name } 님의 진행 상황 지우기
data-eraseTitleOf = { $name } 님의 진행 상황을 지울까요?
data-eraseBodyOf = { $name } 님의 별, 연속 기록, 최고 기록, 하던 게임이 모두 사라져요. 되돌릴 수 없어요. 다른 플레이어의 기록은 그대로 남아요.
data-erasedOf = { $name } 님의 진행 상황을 지웠어요.

export-progress = 내보내기
export-roundsCsv = 게임 내보내기 (CSV)
export-stepsCsv = 이동 내보내기 (CSV)

preview-adds = 추가할 항목: { $things }.
preview-replaces = 파일 쪽이 더 좋거나 더 새로운 항목: { $things }. 여기 있는 것을 파일의 것으로 바꿔요.
preview-finished = 다른 기기에서 게임 { $count }개를 끝냈어요. 여기서 하다 만 같은 게임은 지워져요.
preview-recounted = 게임 { $count }개는 기록에 넣을지 뺄지를 파일에 있는 더 최근 선택에 맞춰요.
preview-otherName = 이 파일은 “{ $name }” 님의 기록이에요.
preview-name = 다음 점수에 쓸 이름이 바뀌어요: “{ $name }”.
preview-leftOut = 가져오지 않는 항목: { $things }.
preview-settings = 설정은 그대로 남아요.
preview-choose = 이 기기와 파일에 하던 게임이 서로 달라요. 남길 게임을 고르세요.
preview-ours = 이 기기
preview-theirs = 파일
preview-further = 더 많이 했어요
preview-level =
    { $moves ->
        [0] 레벨 { $level }, { piece-points }
       *[other] 레벨 { $level }, { piece-points }, 지금까지 { piece-moves } 이동
    }
preview-rush = { $time } 동안 { $points }개 해결
preview-round = 지금까지 { $time } 동안 { piece-moves } 이동

leftOut-outdone = 이 기기 쪽이 더 좋거나 최신인 결과 { $count }개
leftOut-behind = 여기서 더 많이 한 게임 { $count }개
leftOut-impossible = 있을 수 없는 날짜나 이동 횟수가 적힌 결과 { $count }개

adds-rounds = 끝낸 게임 { $count }개
adds-campaigns = 캠페인 점수 { $count }개
adds-dailies = 일일 퍼즐 결과 { $count }개
adds-twists = 변형 퍼즐 결과 { $count }개
adds-rushes = 러시 기록 { $count }개
adds-unfinished = 하던 게임 { $count }개
adds-steps = 여정 퍼즐 { $count }개
adds-unknown = 새 버전의 항목 { $count }개
adds-prediction = 예측 1개
adds-lessons = 레슨 { $count }개

importFault-tooLarge = 파일이 너무 커요. { $mostMib } MiB까지만 가져올 수 있어요.
importFault-tooManyUnfinished = 진행 상황에 하던 게임이 너무 많아요. 최대 { $most }개까지예요.
importFault-empty = 빈 파일이에요.
importFault-notProgress = 진행 상황 파일이 아니에요. 이 게임에서 내보낸 파일을 골라 주세요.
importFault-newerVersion = 더 새로운 버전에서 만든 파일이에요. 게임을 업데이트하고 다시 해 보세요.
importFault-cutShort = 파일의 끝부분이 없어요. 다시 복사하거나 내보내 주세요.
importFault-encoding = UTF-8이나 UTF-16으로 저장된 파일이 아니에요. 다시 내보내 주세요.
importFault-syntax = 파일의 { $line }번째 줄, { $column }번째 칸이 망가졌어요. 다시 내보내 주세요.
importFault-badEntry = 파일의 { $line }번째 줄, { $entry }번째 항목이 망가졌어요. 다시 내보내 주세요.

fileFault-diskFull = 기기가 가득 찼어요. 저장 공간을 비워 주세요.
fileFault-readOnly = 드라이브가 읽기 전용이에요.
fileFault-denied = 게임에 그 파일이나 폴더를 쓸 권한이 없어요.
fileFault-missing = 파일이나 그 폴더가 없어요.
fileFault-notAFolder = 폴더가 있어야 할 자리에 파일이 있어요.
fileFault-isAFolder = 파일과 이름이 같은 폴더가 있어요.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = 너무 커서 나중에 가져올 수 없어요. { $mostMib } MiB까지만 돼요.
fileFault-browserRefuses = 브라우저가 이 사이트에서 아무것도 저장하지 못하게 해요.
fileFault-noAnswer = 저장 공간이 응답하지 않아요.
fileFault-other = 시스템 메시지: “{ $cause }”.

notice-dismiss = 이 메시지 닫기

trouble-recovered = 저장된 게임의 사본 하나가 망가져서 다른 사본을 열었어요.
trouble-salvaged = 저장된 게임이 망가졌어요. 살릴 수 있는 것은 모두 살렸고, 망가진 파일도 보관해 뒀어요.
trouble-historyMissing = 파일이 없어져서 지난 게임 일부가 빠졌어요. 나머지는 그대로 있어요.
trouble-interrupted = 지난 게임을 다 저장하기 전에 창이 닫혔어요. 파일을 가져오던 중이었다면 다시 가져와 주세요.
trouble-joined = 저장된 게임이 이 창 밖에서 바뀌었어요. 바뀐 내용은 진행 상황에 더했어요.
trouble-rewritten = 저장 파일 일부가 사라졌어요. 지금 다시 저장하고 있으니 잃은 것은 없어요.
trouble-newerVersion = 저장된 게임은 안전하지만 더 새로운 버전이 필요해요. 게임을 업데이트해 주세요. 그때까지는 플레이해도 저장되지 않아요.
trouble-otherWindow = 게임이 다른 창에 열려 있어요. 여기서 저장하려면 그 창을 닫아 주세요.
trouble-unreadable = 저장된 게임을 열지 못해서 그대로 뒀어요. { $reason } 플레이는 할 수 있지만 저장되지 않아요.
trouble-notSaving = 게임이 저장되지 않고 있어요. { $reason } 계속 저장을 시도할게요.
