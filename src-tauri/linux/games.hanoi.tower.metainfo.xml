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
  <name xml:lang="zh">汉诺塔</name>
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
  <summary xml:lang="zh">一次一个圆盘，搬动整座塔</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tower of Hanoi authors</developer_name>
  <developer id="games.hanoi">
    <name>The Tower of Hanoi authors</name>
  </developer>
  <description>
    <p>Move a tower of disks to another peg. Never put a disk on a smaller one! Play freely with three to ten disks, win stars in a six-level campaign, or solve a new puzzle every day.</p>
    <p xml:lang="ar">أعد بناء برج من الأقراص على عمود آخر، دون أن تضع قرصًا كبيرًا فوق قرص أصغر منه. العب بحرية بثلاثة أقراص إلى عشرة، أو اجمع النقاط في حملة من ستة مستويات، أو حافظ على سلسلتك في الألغاز اليومية.</p>
    <p xml:lang="de">Bau einen Turm aus Scheiben auf einem anderen Stab wieder auf, ohne je eine größere Scheibe auf eine kleinere zu legen. Spiel frei mit drei bis zehn Scheiben, sammle Punkte in einer Kampagne mit sechs Leveln oder halte deine Serie bei den Tagesrätseln am Laufen.</p>
    <p xml:lang="es">Reconstruye una torre de discos en otro poste sin poner nunca un disco grande sobre uno más pequeño. Juega libremente con entre tres y diez discos, suma puntos en una campaña de seis niveles o mantén tu racha de retos diarios.</p>
    <p xml:lang="fr">Reconstruis une tour de disques sur une autre tige sans jamais poser un grand disque sur un plus petit. Joue librement avec trois à dix disques, marque des points dans une campagne de six niveaux ou enchaîne les défis du jour.</p>
    <p xml:lang="ja">小さい円盤の上に大きい円盤を置かないようにして、塔を別の棒へ移しましょう。3〜10枚で自由に遊んだり、全6レベルのチャレンジで得点をめざしたり、デイリーパズルで連続記録をのばしたりできます。</p>
    <p xml:lang="ko">작은 원판 위에 큰 원판을 올리지 않고, 탑을 다른 기둥에 다시 쌓아 보세요. 원판 3~10개로 자유롭게 즐기거나, 여섯 레벨의 캠페인에서 점수를 겨루거나, 일일 퍼즐로 연속 기록을 이어 갈 수 있어요.</p>
    <p xml:lang="pt">Remonte uma torre de discos em outro pino sem nunca pôr um disco maior sobre um menor. Jogue à vontade com três a dez discos, some pontos numa campanha de seis níveis ou mantenha uma sequência de desafios diários.</p>
    <p xml:lang="ru">Собери башню из дисков на другом стержне, ни разу не положив больший диск на меньший. Играй свободно с башнями от трёх до десяти дисков, набирай очки в кампании из шести уровней или держи серию в задачах дня.</p>
    <p xml:lang="vi">Dựng lại tháp đĩa trên một cọc khác mà không bao giờ đặt đĩa lớn lên đĩa nhỏ. Chơi tự do với ba đến mười đĩa, ghi điểm qua chiến dịch sáu màn, hoặc giữ chuỗi câu đố mỗi ngày.</p>
    <p xml:lang="zh">把一座圆盘塔搬到另一根柱子上，大圆盘始终不能压在小圆盘上。你可以用3到10个圆盘自由地玩，连闯六关争取高分，或者挑战每日一题、保持连胜。</p>
    <p xml:lang="zh">把一座圆盘塔搬到另一根柱子上，大圆盘始终不能压在小圆盘上。你可以用3到10个圆盘自由地玩，连闯六关争取高分，或者挑战每日一题、保持连胜。</p>
    <p>Hints tell you why, the Journey has lessons and puzzles with a trick, and you can review every game. It works offline.</p>
    <p xml:lang="ar">تلميحات تشرح لك السبب، ورحلة تأخذك من قرصين إلى ثمانية، ومراجعة لكل جولة. تعمل اللعبة بلا إنترنت.</p>
    <p xml:lang="de">Tipps kommen mit Erklärung, eine Reise führt von zwei Scheiben zu acht, und jede Runde lässt sich analysieren. Funktioniert auch offline.</p>
    <p xml:lang="es">Las pistas explican el porqué, un viaje te lleva de dos discos a ocho y puedes repasar cada partida. Funciona sin conexión.</p>
    <p xml:lang="fr">Les indices sont expliqués, un parcours mène de deux disques à huit, et chaque partie peut être analysée. Le jeu fonctionne hors ligne.</p>
    <p xml:lang="ja">ヒントは理由まで教えてくれます。「学びの旅」で円盤2枚から8枚まで上達でき、どのプレイもあとからふり返れます。オフラインでも遊べます。</p>
    <p xml:lang="ko">힌트는 이유까지 알려 주고, 여정은 원판 2개부터 8개까지 이끌어 줘요. 모든 판을 복기할 수 있고, 오프라인에서도 돼요.</p>
    <p xml:lang="pt">As dicas explicam o porquê, uma jornada leva você de dois a oito discos e toda partida pode ser revisada. Funciona sem internet.</p>
    <p xml:lang="ru">Советы объясняют каждый ход, Тропа ведёт от двух дисков к восьми, а любую партию можно разобрать. Работает без интернета.</p>
    <p xml:lang="vi">Gợi ý có kèm giải thích, một hành trình dẫn bạn từ hai đĩa đến tám đĩa, và ván nào cũng xem lại được. Chơi được khi không có mạng.</p>
    <p xml:lang="zh">提示会讲清道理，“学习之旅”带你从两个圆盘练到八个，每一局都能复盘。离线也能玩。</p>
    <p xml:lang="zh">提示会讲清道理，“学习之旅”带你从两个圆盘练到八个，每一局都能复盘。离线也能玩。</p>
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
    <keyword xml:lang="zh">益智</keyword>
    <keyword xml:lang="zh">谜题</keyword>
    <keyword xml:lang="zh">圆盘</keyword>
    <keyword xml:lang="zh">递归</keyword>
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
