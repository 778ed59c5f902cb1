tab-other = 게임이 다른 탭에 열려 있어요.
tab-takeOver = 여기서 플레이
tab-badLink = 열 수 없는 링크예요. 새 링크를 보내 달라고 하세요. { $reason }
tab-stopped = 게임이 멈췄어요. 저장된 진행 상황은 안전해요.
tab-lacksPart = 게임의 일부를 불러오지 못했어요.
tab-tryConnecting = 인터넷에 연결한 뒤 다시 해 보세요.
tab-tryReloading = 페이지를 새로고침한 뒤 다시 해 보세요.
tab-reload = 새로고침
tab-dataIntro = 게임은 이 브라우저에 저장돼요. 사이트 데이터를 지우면 함께 사라져요. 사본을 남기거나 다른 기기로 옮기려면 내보내기를 누르세요.

advice-install = 이 브라우저가 진행 상황을 지울 수도 있어요. 안전하게 지키려면 브라우저 메뉴에서 게임을 설치하세요. 설정에서 진행 상황을 내보내도 돼요.
advice-homeScreen = 일주일 동안 들어오지 않으면 Safari가 진행 상황을 지울 수도 있어요. 안전하게 지키려면 설정에서 내보내세요. 그다음 게임을 홈 화면에 추가하고, 거기서 가져오세요.
advice-dock = 일주일 동안 들어오지 않으면 Safari가 진행 상황을 지울 수도 있어요. 안전하게 지키려면 설정에서 내보내세요. 그다음 게임을 Dock에 추가하고, 거기서 가져오세요.

exported-downloaded = 파일은 브라우저의 다운로드 목록에 있어요.
exported-shared = 고른 곳으로 파일을 보냈어요.
exported-awaitsTap = 파일이 준비됐어요. 버튼을 한 번 더 누르면 저장돼요.
