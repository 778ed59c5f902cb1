race-challenge = 도전장 보내기
race-challengeBack = 내 결과 보내기
race-about = 친구가 같은 퍼즐을 풀면서 내 이동 횟수와 시간에 도전해요. 내가 어떻게 풀었는지는 친구에게 보이지 않아요.
race-aboutRush = 친구가 같은 퍼즐들을 풀면서 내 점수와 겨뤄요.
race-nameField = 내 이름 (안 써도 돼요)
race-linkCopied = 링크를 복사했어요. 친구에게 보낼 메시지에 붙여 넣으세요.
race-codeCopied = 코드를 복사했어요. 친구에게 보낼 메시지에 붙여 넣으세요.

race-shared = 하노이의 탑, { $puzzle }: { $time } 동안 { piece-moves } 옮겨서 풀었어요. 이 기록을 깰 수 있나요?
race-sharedRush = 하노이의 탑, 러시: { piece-solved }를 풀었어요. 이 기록을 깰 수 있나요?
race-answer =
    { $winner ->
        [player] 이번 대결은 내가 이겼어요!
        [rival] 이번 대결은 내가 졌어요. 축하해요!
       *[tie] 이번 대결은 비겼어요!
    }
race-pasteCode = 게임에서 맞춤 퍼즐을 누르고 이 코드를 붙여 넣으세요:

race-you = 나
race-friend = 친구
race-toBeat = 깨야 할 기록: { piece-moves }, { $time }
race-rushToBeat = 깨야 할 기록: { $solved }개
race-rushRule = 퍼즐마다 가장 짧은 길을 찾으세요.
race-rule = 적게 옮긴 쪽이 이겨요. 같으면 더 빠른 쪽이 이겨요.
race-inPlace = { $name }이 제자리에 왔어요.
race-ahead = { $gap } 앞서고 있어요.
race-behind = { $gap } 뒤처져 있어요.
race-level = 상대와 나란히 가고 있어요.
race-heardStanding = 지금까지 제자리에 놓은 수. 나: { $own }. { $name }: { $theirs }.

race-youWin = 이겼어요!
race-rivalWins = 멋진 대결이었어요! 이번에는 { $name } 님이 이겼어요.
race-friendWins = 멋진 대결이었어요! 이번에는 친구가 이겼어요.
race-tie = 비겼어요!
race-again = 다시 대결
race-rushIsPractice = 대결을 해도 최고 기록은 바뀌지 않아요.

help-twist = 날마다 변형 퍼즐도 하나씩 나와요. 새로운 생각이 필요한 두 번째 퍼즐이에요. 월요일에는 쉽고 일요일에는 어려워요. 연속 기록은 없어요.
help-squares = 결과에는 가장 큰 원판부터 원판마다 네모가 하나씩 나와요. 초록색은 실수가 없었다는 뜻이에요. 노란색은 되돌리기나 힌트를 썼다는 뜻이에요. 주황색은 필요 없는 이동이 있었다는 뜻이에요.
help-races = 대결
help-racesSend = 힌트나 자동 풀이 없이 퍼즐을 풀고 도전장 보내기를 누르세요. 그다음 링크나 코드를 보내세요. 코드는 맞춤 퍼즐에 붙여 넣으면 돼요.
help-racesPlay = 친구는 같은 퍼즐을 풀어요. 원판이 제자리에 도착할 때마다 누가 앞서는지 보여요. 적게 옮긴 쪽이 이기고, 같으면 더 빠른 쪽이 이겨요. 자유 모드에서는 같은 방식으로 내 최고 기록과 대결해요.
