<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hanoi.tower</id>
  <name>Tower of Hanoi</name>
  <name xml:lang="ar">برج هانوي</name>
  <name xml:lang="de">Türme von Hanoi</name>
  <name xml:lang="es">Torre de Hanói</name>
  <name xml:lang="fr">Tours de Hanoï</name>
  <name xml:lang="ja">ハノイの塔</name>
  <name xml:lang="ko">하노이의 탑</name>
  <name xml:lang="pt">Torre de Hanói</name>
  <name xml:lang="ru">Ханойская башня</name>
  <name xml:lang="vi">Tháp Hà Nội</name>
  <name xml:lang="zh">汉诺塔</name>
  <name xml:lang="zh_TW">河內塔</name>
  <name xml:lang="zh_HK">河內塔</name>
  <summary>Move the tower, one disk at a time</summary>
  <summary xml:lang="ar">انقل البرج، قرصًا بعد قرص</summary>
  <summary xml:lang="de">Versetz den Turm, Scheibe für Scheibe</summary>
  <summary xml:lang="es">Mueve la torre, disco a disco</summary>
  <summary xml:lang="fr">Déplace la tour, un disque à la fois</summary>
  <summary xml:lang="ja">円盤を1枚ずつ動かして、塔を運ぼう</summary>
  <summary xml:lang="ko">원판을 하나씩, 탑을 옮겨 보세요</summary>
  <summary xml:lang="pt">Mova a torre, um disco por vez</summary>
  <summary xml:lang="ru">Перенеси башню, диск за диском</summary>
  <summary xml:lang="vi">Chuyển cả tòa tháp, từng đĩa một</summary>
  <summary xml:lang="zh">一次一个圆盘，搬动整座塔</summary>
  <summary xml:lang="zh_TW">一次一個圓盤，移動整座塔</summary>
  <summary xml:lang="zh_HK">一次一個圓盤，移動整座塔</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tower of Hanoi authors</developer_name>
  <developer id="games.hanoi">
    <name>The Tower of Hanoi authors</name>
  </developer>
  <description>
    <p>Move a tower of disks to another peg. Never put a disk on a smaller one! Play freely with three to ten disks, win stars in a six-level campaign, or solve a new puzzle every day.</p>
    <p xml:lang="ar">انقل برجًا من الأقراص إلى عمود آخر. لا تضع قرصًا فوق قرص أصغر منه! العب بحرية بثلاثة أقراص إلى عشرة، أو اربح النجوم في حملة من ستة مستويات، أو حُلّ لغزًا جديدًا كل يوم.</p>
    <p xml:lang="de">Bring einen Turm aus Scheiben auf einen anderen Stab. Leg nie eine Scheibe auf eine kleinere! Spiel frei mit drei bis zehn Scheiben, hol Sterne in einer Kampagne mit sechs Leveln oder löse jeden Tag ein neues Rätsel.</p>
    <p xml:lang="es">Lleva una torre de discos a otro poste. ¡Nunca pongas un disco sobre otro más pequeño! Juega a tu gusto con torres de tres a diez discos, gana estrellas en una campaña de seis niveles o resuelve un reto nuevo cada día.</p>
    <p xml:lang="fr">Amène une tour de disques sur une autre tige. Ne pose jamais un disque sur un plus petit ! Joue librement avec trois à dix disques, gagne des étoiles dans une campagne de six niveaux, ou résous un nouveau défi chaque jour.</p>
    <p xml:lang="ja">円盤の塔を、別の棒へ運びましょう。ただし、小さい円盤の上には置けません！3〜10枚で自由に遊んだり、全6レベルのチャレンジで星を集めたり、毎日新しいパズルを解いたりできます。</p>
    <p xml:lang="ko">원판으로 쌓은 탑을 다른 기둥으로 옮기세요. 큰 원판을 작은 원판 위에 놓으면 안 돼요! 원판 3~10개로 자유롭게 놀거나, 여섯 레벨의 캠페인에서 별을 모으거나, 날마다 새 퍼즐을 풀어 보세요.</p>
    <p xml:lang="pt">Leve uma torre de discos para outro pino. Nunca ponha um disco sobre um menor! Jogue à vontade com três a dez discos, ganhe estrelas numa campanha de seis níveis ou resolva um desafio novo todo dia.</p>
    <p xml:lang="ru">Перенеси башню из дисков на другой стержень. Только не клади большой диск на маленький! Играй с башнями от трёх до десяти дисков, собирай звёзды в кампании из шести уровней или решай новую задачу каждый день.</p>
    <p xml:lang="vi">Chuyển một tháp đĩa sang cọc khác. Đừng đặt đĩa lớn lên đĩa nhỏ nhé! Chơi tự do với ba đến mười đĩa, giành sao trong chiến dịch sáu màn, hoặc giải một câu đố mới mỗi ngày.</p>
    <p xml:lang="zh">把一座圆盘塔搬到另一根柱子上。大圆盘可不能放在小圆盘上！你可以用3到10个圆盘自由地玩，连闯六关赢星星，或者每天解一道新题。</p>
    <p xml:lang="zh_TW">把一座圓盤疊成的塔移到另一根柱子。大圓盤不能放在小圓盤上！你可以用三到十個圓盤自由玩，連闖六關收集星星，或是每天解一道新題目。</p>
    <p xml:lang="zh_HK">把一座圓盤疊成的塔移到另一根柱子。大圓盤不能放在小圓盤上！你可以用三到十個圓盤自由玩，連闖六關收集星星，或是每天解一道新題目。</p>
    <p>Hints tell you why, the Journey has lessons and puzzles with a trick, and you can review every game. It works offline.</p>
    <p xml:lang="ar">التلميحات تشرح لك السبب، وفي الرحلة دروس وألغاز فيها حيلة، ويمكنك مراجعة كل لعبة. تعمل بلا إنترنت.</p>
    <p xml:lang="de">Tipps erklären dir den Zug, auf der Reise warten Lektionen und Rätsel mit Trick, und du kannst jedes Spiel analysieren. Alles geht auch offline.</p>
    <p xml:lang="es">Las pistas te explican el porqué, el Viaje tiene lecciones y retos con truco, y puedes repasar cada partida. Funciona sin conexión.</p>
    <p xml:lang="fr">Les indices t’expliquent pourquoi, le Parcours propose des leçons et des casse-têtes à astuce, et tu peux analyser chaque partie. Le jeu marche hors ligne.</p>
    <p xml:lang="ja">ヒントは理由も教えてくれます。「学びの旅」には、レッスンと、コツで解くパズルがあります。どのプレイもふり返れます。オフラインでも遊べます。</p>
    <p xml:lang="ko">힌트는 이유까지 알려 주고, 여정에는 레슨과 비법이 숨은 퍼즐이 있어요. 모든 게임을 다시 볼 수 있어요. 인터넷 없이도 돼요.</p>
    <p xml:lang="pt">As dicas explicam o porquê, a Jornada tem lições e desafios com truque, e você pode revisar cada partida. Funciona sem internet.</p>
    <p xml:lang="ru">Советы объясняют каждый ход. На Тропе ждут уроки и задачи с хитростью. Любую партию можно разобрать. Игра работает без интернета.</p>
    <p xml:lang="vi">Gợi ý cho bạn biết vì sao. Hành trình có bài học và câu đố có bí quyết. Ván nào cũng xem lại được. Không có mạng vẫn chơi được.</p>
    <p xml:lang="zh">提示会告诉你为什么。“学习之旅”里有小课堂，还有藏着窍门的谜题。每一局都能复盘。不联网也能玩。</p>
    <p xml:lang="zh_TW">提示會告訴你為什麼。「學習之旅」有幾堂課，還有藏著訣竅的題目。每一局都可以回顧。離線也能玩。</p>
    <p xml:lang="zh_HK">提示會告訴你為什麼。「學習之旅」有幾堂課，還有藏著訣竅的題目。每一局都可以回顧。離線也能玩。</p>
  </description>
  <launchable type="desktop-id">tower-of-hanoi.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <keywords>
    <keyword>puzzle</keyword>
    <keyword>disks</keyword>
    <keyword>recursion</keyword>
    <keyword xml:lang="ar">لغز</keyword>
    <keyword xml:lang="ar">ألغاز</keyword>
    <keyword xml:lang="ar">أقراص</keyword>
    <keyword xml:lang="ar">استدعاء ذاتي</keyword>
    <keyword xml:lang="de">Rätsel</keyword>
    <keyword xml:lang="de">Knobelspiel</keyword>
    <keyword xml:lang="de">Scheiben</keyword>
    <keyword xml:lang="de">Rekursion</keyword>
    <keyword xml:lang="es">rompecabezas</keyword>
    <keyword xml:lang="es">puzle</keyword>
    <keyword xml:lang="es">discos</keyword>
    <keyword xml:lang="es">recursión</keyword>
    <keyword xml:lang="es">recursividad</keyword>
    <keyword xml:lang="fr">casse-tête</keyword>
    <keyword xml:lang="fr">puzzle</keyword>
    <keyword xml:lang="fr">disques</keyword>
    <keyword xml:lang="fr">récursivité</keyword>
    <keyword xml:lang="ja">パズル</keyword>
    <keyword xml:lang="ja">円盤</keyword>
    <keyword xml:lang="ja">再帰</keyword>
    <keyword xml:lang="ko">퍼즐</keyword>
    <keyword xml:lang="ko">원판</keyword>
    <keyword xml:lang="ko">재귀</keyword>
    <keyword xml:lang="ko">하노이</keyword>
    <keyword xml:lang="pt">quebra-cabeça</keyword>
    <keyword xml:lang="pt">discos</keyword>
    <keyword xml:lang="pt">recursão</keyword>
    <keyword xml:lang="pt">recursividade</keyword>
    <keyword xml:lang="ru">головоломка</keyword>
    <keyword xml:lang="ru">диски</keyword>
    <keyword xml:lang="ru">рекурсия</keyword>
    <keyword xml:lang="vi">câu đố</keyword>
    <keyword xml:lang="vi">giải đố</keyword>
    <keyword xml:lang="vi">đĩa</keyword>
    <keyword xml:lang="vi">đệ quy</keyword>
    <keyword xml:lang="zh">益智</keyword>
    <keyword xml:lang="zh">谜题</keyword>
    <keyword xml:lang="zh">圆盘</keyword>
    <keyword xml:lang="zh">递归</keyword>
    <keyword xml:lang="zh_TW">益智</keyword>
    <keyword xml:lang="zh_TW">圓盤</keyword>
    <keyword xml:lang="zh_TW">遞迴</keyword>
    <keyword xml:lang="zh_HK">益智</keyword>
    <keyword xml:lang="zh_HK">圓盤</keyword>
    <keyword xml:lang="zh_HK">遞迴</keyword>
  </keywords>
  <branding>
    <color type="primary" scheme_preference="light">#efe2c8</color>
    <color type="primary" scheme_preference="dark">#1d3a42</color>
  </branding>
  <provides>
    <binary>hanoi</binary>
  </provides>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <internet>offline-only</internet>
  </supports>
  <content_rating type="oars-1.1" />
  <releases>
    <release version="1.0.0" date="2026-12-25">
      <description>
        <p>Free play, the campaign, the daily puzzle, custom puzzles, lessons and reviews.</p>
      </description>
    </release>
  </releases>
</component>
